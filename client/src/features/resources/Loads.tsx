import type { ReactNode } from 'react';
import { t, textOf } from '@contract/message-text';
import { withDecimalMark } from '@contract/numbers';
import { LOAD_LABELS, type LoadLevel, loadLevelOf, LOADS } from '@contract/planning';
import { formatHours } from '@/lib/format';
import { Chip, type Tone } from '@/ui/Chip';
import type { Load } from './queries';

const TONES: Record<LoadLevel, Tone> = { FREE: 'info', FULL: 'success', OVER: 'danger' };

export const shadeOf = ({ total_hours, capacity }: Load): Tone | undefined =>
  total_hours > 0 ? TONES[loadLevelOf(total_hours, capacity)] : undefined;

export const loadInWords = ({ total_hours, capacity }: Load): string =>
  t('{part} of {whole}', { part: total_hours, whole: formatHours(capacity) });

/** Beside the firm hours, which it does not count in. */
export function Tentative({ hours }: { hours: number }): ReactNode {
  if (hours === 0) return null;
  return (
    <span className="plan-tentative" title={t('{hours} tentative', { hours: formatHours(hours) })}>
      +{withDecimalMark(hours)}
    </span>
  );
}

export function LoadCell({ load }: { load: Load }): ReactNode {
  const { total_hours, capacity, load_percent, total_tentative_hours } = load;
  if (total_hours === 0)
    return (
      <td>
        <span className="muted">
          <span className="plan-words">
            {capacity > 0 ? t('{hours} free', { hours: formatHours(capacity) }) : t('Away')}
          </span>
          <span className="plan-brief" aria-hidden>
            {capacity > 0 ? '0%' : '–'}
          </span>
        </span>
        <Tentative hours={total_tentative_hours} />
      </td>
    );
  return (
    <td data-tone={shadeOf(load)} title={loadInWords(load)}>
      <strong>{load_percent === null ? t('Away') : `${load_percent}%`}</strong>
      <span className="plan-note">{loadInWords(load)}</span>
      <Tentative hours={total_tentative_hours} />
    </td>
  );
}

export function LoadLegend(): ReactNode {
  return (
    <div className="plan-legend row row-wrap">
      <span className="muted small narrow-only">{t('Load')}</span>
      <span className="muted small wide-only">{t('Load in all projects, after leave')}</span>
      {LOADS.map((level) => (
        <Chip key={level} tone={TONES[level]}>
          {textOf(LOAD_LABELS[level])}
        </Chip>
      ))}
      <span className="plan-tentative">{t('Tentative')}</span>
    </div>
  );
}
