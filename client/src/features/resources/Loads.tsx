import type { ReactNode } from 'react';
import { t, textOf } from '@contract/message-text';
import { LOAD_LABELS, type LoadLevel, loadLevelOf, LOADS } from '@contract/planning';
import { formatHours } from '@/lib/format';
import { Chip, type Tone } from '@/ui/Chip';
import type { Load } from './queries';

const TONES: Record<LoadLevel, Tone> = { FREE: 'info', FULL: 'success', OVER: 'danger' };

export const shadeOf = ({ total_hours, capacity }: Load): Tone | undefined =>
  total_hours > 0 ? TONES[loadLevelOf(total_hours, capacity)] : undefined;

export const loadInWords = ({ total_hours, capacity }: Load): string =>
  t('{part} of {whole}', { part: total_hours, whole: formatHours(capacity) });

export function LoadCell({ load }: { load: Load }): ReactNode {
  const { total_hours, capacity, load_percent } = load;
  if (total_hours === 0)
    return (
      <td>
        <span className="muted">
          {capacity > 0 ? t('{hours} free', { hours: formatHours(capacity) }) : t('Away')}
        </span>
      </td>
    );
  return (
    <td data-tone={shadeOf(load)}>
      <strong>{load_percent === null ? t('Away') : `${load_percent}%`}</strong>
      <span className="plan-note">{loadInWords(load)}</span>
    </td>
  );
}

export function LoadLegend(): ReactNode {
  return (
    <div className="row">
      <span className="muted small narrow-only">{t('Load')}</span>
      <span className="muted small wide-only">{t('Load in all projects, after leave')}</span>
      {LOADS.map((level) => (
        <Chip key={level} tone={TONES[level]}>
          {textOf(LOAD_LABELS[level])}
        </Chip>
      ))}
    </div>
  );
}
