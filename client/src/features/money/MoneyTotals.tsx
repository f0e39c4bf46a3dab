import { type ReactNode } from 'react';
import { t } from '@contract/message-text';
import { formatMoney } from '@contract/numbers';
import { formatHours } from '@/lib/format';
import { Total } from '@/ui/Total';
import { amountOf, formatPercent, missingInWords } from './money-words';
import type { MoneyFigures } from './queries';

export type Figure = 'hours' | 'revenue' | 'cost' | 'margin' | 'unbilled' | 'unpaid';

interface MoneyTotalsProps {
  figures: MoneyFigures & { unbilled: number; unpaid: number };
  hoursNote?: string;
  hrefOf: (figure: Figure) => string;
}

export function MoneyTotals({ figures, hoursNote, hrefOf }: MoneyTotalsProps): ReactNode {
  const { hours, cost, margin, margin_percent, missing, unbilled, unpaid } = figures;
  const marginNote =
    margin === null
      ? missingInWords(missing)
      : margin_percent === null
        ? t('No revenue')
        : t('{percent} of revenue', { percent: formatPercent(margin_percent) });
  return (
    <div className="totals money-totals">
      <Total
        label={t('Approved hours')}
        href={hrefOf('hours')}
        figure={formatHours(hours)}
        note={hoursNote}
      />
      <Total
        label={t('Revenue')}
        href={hrefOf('revenue')}
        figure={amountOf(figures, 'revenue')}
        note={t('Billed or not')}
      />
      {cost !== null && (
        <>
          <Total
            label={t('Cost')}
            href={hrefOf('cost')}
            figure={amountOf(figures, 'cost')}
            note={t('Hours and expenses')}
          />
          <Total
            label={t('Margin')}
            href={hrefOf('margin')}
            figure={margin === null ? t('Unknown') : formatMoney(margin)}
            note={marginNote}
          />
        </>
      )}
      <Total
        label={t('Not yet billed')}
        href={hrefOf('unbilled')}
        figure={formatMoney(unbilled)}
        note={t('As of today')}
      />
      <Total
        label={t('Not yet paid')}
        href={hrefOf('unpaid')}
        figure={formatMoney(unpaid)}
        note={t('As of today')}
      />
    </div>
  );
}
