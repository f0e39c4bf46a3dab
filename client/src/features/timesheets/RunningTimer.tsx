import { t } from '@contract/message-text';
import type { Schemas } from '@/lib/api/types';
import { StopTimerModal } from './StopTimerModal';
import { StopButton } from './TimerButton';
import './Timesheets.css';
import { type ReactNode, useState, useSyncExternalStore } from 'react';
import { nameOfTimer } from './use-timer';

function everySecond(listener: () => void): () => void {
  const ticks = setInterval(listener, 1000);
  return () => clearInterval(ticks);
}

/** "1:05:09". */
function elapsedSince(instant: string): string {
  const seconds = Math.max(0, Math.floor((Date.now() - Date.parse(instant)) / 1000));
  const [minute, second] = [Math.floor(seconds / 60) % 60, seconds % 60].map((part) =>
    String(part).padStart(2, '0'),
  );
  return `${Math.floor(seconds / 3600)}:${minute}:${second}`;
}

/** In every page's header. */
export default function RunningTimer({ timer }: { timer: Schemas['Timer'] }): ReactNode {
  const [isOpen, setIsOpen] = useState(false);
  const elapsed = useSyncExternalStore(everySecond, () => elapsedSince(timer.started_at));
  const name = nameOfTimer(timer);
  return (
    <div className="running-timer row" role="group" aria-label={t('Timer on {name}', { name })}>
      <button
        type="button"
        className="row"
        title={t('Correct, or add a note')}
        onClick={() => setIsOpen(true)}
      >
        <span className="truncate wide-only">{name}</span>
        <span role="timer">{elapsed}</span>
      </button>
      <StopButton timer={timer} />
      {isOpen && <StopTimerModal timer={timer} onClose={() => setIsOpen(false)} />}
    </div>
  );
}
