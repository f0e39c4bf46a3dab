import type { ReactNode } from 'react';
import { activeLocale } from '@contract/locale';
import { t } from '@contract/message-text';
import { formatNumber } from '@contract/numbers';
import { Progress } from '@/ui/Progress';
import type { Kpi, KpiProgress } from './queries';
import './Kpis.css';

const SHORTENED_FROM = 100_000;

/** For a narrow place, where a revenue would not fit: 612.35M. */
const shortFigure = (value: number): string =>
  value < SHORTENED_FROM
    ? formatNumber(value)
    : value.toLocaleString(activeLocale().language, {
        notation: 'compact',
        maximumFractionDigits: 2,
      });

export const targetInWords = ({ value, unit, frequency }: Kpi): string =>
  frequency === 'WEEKLY'
    ? t('{target, number} {unit} a week', { target: value, unit })
    : t('{target, number} {unit} a month', { target: value, unit });

interface AttainmentProps {
  label: string;
  figures: Pick<KpiProgress, 'value' | 'complete_percent'>;
  target: number;
}

/** A total against its target. Shows no bar without logs. */
export function Attainment({ label, figures, target }: AttainmentProps): ReactNode {
  const { value, complete_percent } = figures;
  if (value === null || complete_percent === null)
    return <span className="attainment muted small">{t('No data')}</span>;
  return (
    <span className="attainment row small">
      <Progress
        label={label}
        done={Math.min(value, target)}
        total={target}
        tone={value >= target ? 'success' : 'brand'}
      />
      <span
        className="muted push-right"
        title={t('{part} of {whole}', { part: formatNumber(value), whole: formatNumber(target) })}
      >
        {t('{part} of {whole}', { part: shortFigure(value), whole: shortFigure(target) })}
      </span>
      <strong>{shortFigure(complete_percent)}%</strong>
    </span>
  );
}
