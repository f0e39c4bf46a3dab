import {
  formatCurrency,
  type GapKind,
  STATEMENT_STATUS_LABELS,
  type StatementStatus,
} from '@contract/billing';
import { formatMonth, type Month } from '@contract/dates';
import { t, textOf } from '@contract/message-text';
import { formatMoney, formatNumber } from '@contract/numbers';
import { capitalised } from '@contract/text';
import { Chip, type Tone } from '@/ui/Chip';
import './Money.css';
import { type ReactNode } from 'react';
import { Link } from 'wouter';
import { type BillingTerms, type MoneyFigures } from './queries';

const TONES: Record<StatementStatus, Tone> = {
  DRAFT: 'neutral',
  SENT: 'warning',
  PAID: 'success',
  VOID: 'danger',
};

export function StatementChip({ status }: { status: StatementStatus }): ReactNode {
  return (
    <Chip tone={TONES[status]}>
      {status === 'SENT' ? t('Not yet paid') : textOf(STATEMENT_STATUS_LABELS[status])}
    </Chip>
  );
}

const MISSING: Record<GapKind, string> = {
  RATE: t('No billing rate'),
  COST_RATE: t('No cost rate'),
  EXCHANGE_RATE: t('No exchange rate'),
};

export const missingInWords = (missing: GapKind[]): string =>
  missing.map((kind) => MISSING[kind]).join(', ');

export const monthTitle = (month: Month): string => capitalised(formatMonth(month));

export const formatPercent = (percent: number): string => `${formatNumber(percent)}%`;

/** A sum that leaves out hours for want of a rate is marked, so that it is not taken for the whole. */
export function amountOf(figures: MoneyFigures, figure: 'revenue' | 'cost'): string {
  const isPartial = figures.missing.some((kind) => (kind === 'COST_RATE') === (figure === 'cost'));
  const amount = figures[figure] ?? 0;
  if (!isPartial) return formatMoney(amount);
  return amount === 0 ? t('Unknown') : `≥ ${formatMoney(amount)}`;
}

export function MarginText({
  figures: { margin, margin_percent, missing },
}: {
  figures: MoneyFigures;
}): ReactNode {
  if (margin === null)
    return (
      <Chip tone="warning" title={missingInWords(missing)}>
        {missingInWords(missing.slice(0, 1))}
      </Chip>
    );
  return (
    <span className="margin-figure" data-tone={margin < 0 ? 'danger' : undefined}>
      <span className={margin_percent === null ? undefined : 'wide-only'}>
        {formatMoney(margin)}
      </span>
      {margin_percent !== null && (
        <span className="margin-percent">{formatPercent(margin_percent)}</span>
      )}
    </span>
  );
}

export function FigureLink({
  href,
  children,
}: {
  href?: string | false | null;
  children: ReactNode;
}): ReactNode {
  return href ? (
    <Link className="figure-link" href={href}>
      {children}
    </Link>
  ) : (
    children
  );
}

export const rateInWords = ({
  method,
  rate,
  currency,
}: Pick<BillingTerms, 'method' | 'rate' | 'currency'>): string => {
  const amount = formatCurrency(rate, currency);
  return {
    HOURLY: t('{amount} an hour', { amount }),
    CREDITS: t('{amount} a credit', { amount }),
    FIXED: t('A fixed fee of {amount}', { amount }),
  }[method];
};
