import type { ReactNode } from 'react';
import { PERIOD_NOUNS } from '@contract/kpis';
import { t } from '@contract/message-text';
import { Progress } from '@/ui/Progress';
import type { Kpi, KpiProgress } from './queries';
import './Kpis.css';

export const formatFigure = (value: number): string =>
  value.toLocaleString('en', { maximumFractionDigits: 2 });

const SHORTENED_FROM = 100_000;

/** For a narrow place, where a revenue would not fit: 612.35M. */
const shortFigure = (value: number): string =>
  value < SHORTENED_FROM
    ? formatFigure(value)
    : value.toLocaleString('en', { notation: 'compact', maximumFractionDigits: 2 });

export const targetInWords = ({ value, unit, frequency }: Kpi): string =>
  `${formatFigure(value)} ${unit} a ${PERIOD_NOUNS[frequency]}`;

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
        title={`${formatFigure(value)} of ${formatFigure(target)}`}
      >
        {shortFigure(value)} of {shortFigure(target)}
      </span>
      <strong>{shortFigure(complete_percent)}%</strong>
    </span>
  );
}
