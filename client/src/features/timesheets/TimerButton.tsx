import { Play, Square } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { t } from '@contract/message-text';
import { rowKeyOf } from '@contract/timesheets';
import { ApiFailure } from '@/lib/api/client';
import type { Schemas } from '@/lib/api/types';
import { toastError } from '@/lib/toasts';
import { Button, IconButton } from '@/ui/Button';
import { StopTimerModal } from './StopTimerModal';
import { useTimer } from './use-timer';

/** A timer that cannot be logged as it is, such as a forgotten one, opens the dialog instead. */
export function StopButton({
  timer,
  isLabelled,
}: {
  timer: Schemas['Timer'];
  isLabelled?: boolean;
}): ReactNode {
  const { stop } = useTimer();
  const [isAsking, setIsAsking] = useState(false);
  const stopOrAsk = (): Promise<void> =>
    stop(timer).catch((error: unknown) => {
      if (!(error instanceof ApiFailure) || ![400, 409].includes(error.status)) throw error;
      if (error.code !== 'timer.ranTooLong') toastError(error);
      setIsAsking(true);
    });
  return (
    <>
      {isLabelled ? (
        <Button icon={Square} action={stopOrAsk}>
          {t('Stop timer')}
        </Button>
      ) : (
        <IconButton icon={Square} label={t('Stop timer')} action={stopOrAsk} />
      )}
      {isAsking && <StopTimerModal timer={timer} onClose={() => setIsAsking(false)} />}
    </>
  );
}

interface TimerButtonProps {
  work: Schemas['WorkedOn'];
  /** Makes it an icon, with this name. */
  label?: string;
}

export function TimerButton({ work, label }: TimerButtonProps): ReactNode {
  const { running, start } = useTimer();
  if (running && rowKeyOf(running) === rowKeyOf(work))
    return <StopButton timer={running} isLabelled={!label} />;
  return label ? (
    <IconButton icon={Play} label={label} action={() => start(work)} />
  ) : (
    <Button variant="ghost" icon={Play} action={() => start(work)}>
      {t('Start timer')}
    </Button>
  );
}
