import { type ReactNode } from 'react';
import { t } from '@contract/message-text';
import { lazy } from '@/lib/lazy';
import { Boundary } from '../Boundary';
import { Notice, Skeleton } from '../States';
import type { ChartProps } from './chart-data';
import './Chart.css';

const ChartCanvas = lazy(() => import('./ChartCanvas'));

/** Includes a table of the same figures, for screen readers and the keyboard. */
export function Chart(props: ChartProps): ReactNode {
  const { label, series } = props;
  return (
    <figure className="chart one-column" aria-label={label}>
      <div className="row row-wrap muted small" aria-hidden>
        {series.map(({ label, shape, tone }) => (
          <span key={label} className="chart-key row" data-shape={shape} data-tone={tone}>
            {label}
          </span>
        ))}
      </div>
      <div className="chart-plot">
        <Boundary
          fallback={() => <Notice tone="warning">{t('The chart could not be drawn.')}</Notice>}
        >
          <ChartCanvas fallback={<Skeleton rows={1} height={220} />} {...props} />
        </Boundary>
      </div>
      <details>
        <summary className="muted small">{t('Show as a table')}</summary>
        <ChartTable {...props} />
      </details>
    </figure>
  );
}

function ChartTable({ label, axis, categories, series, format, onPick }: ChartProps): ReactNode {
  return (
    <div className="table">
      <table aria-label={label}>
        <thead>
          <tr>
            <th scope="col">{axis}</th>
            {series.map((each) => (
              <th key={each.label} scope="col" className="numeric">
                {each.label}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {categories.map((category, index) => (
            <tr key={index}>
              <td>
                {onPick ? (
                  <button type="button" className="text-link" onClick={() => onPick(index)}>
                    {category}
                  </button>
                ) : (
                  category
                )}
              </td>
              {series.map((each) => {
                const value = each.values[index] ?? null;
                return (
                  <td key={each.label} className="numeric">
                    {value === null ? <span className="muted">{t('No data')}</span> : format(value)}
                  </td>
                );
              })}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
