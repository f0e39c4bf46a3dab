import { type Day, formatDay, formatMonth, monthOf } from './dates';
import { activeLocale } from './locale';
import { t } from './message-text';
import { defineMessages, type Message, msg, type Phrase } from './messages';
import { formatMoney, formatNumber, toHundredths } from './numbers';
import { capitalised, compareKeys } from './text';

/** With the decimals of each one's smallest unit, as in ISO 4217. */
// prettier-ignore
const DECIMALS = {
  VND: 0, USD: 2, EUR: 2, GBP: 2, JPY: 0, KRW: 0, SGD: 2, AUD: 2, CAD: 2, CHF: 2, NZD: 2,
  CNY: 2, HKD: 2, TWD: 2, THB: 2, MYR: 2, PHP: 2, INR: 2, AED: 2, SEK: 2, NOK: 2, DKK: 2, PLN: 2,
};

export type Currency = keyof typeof DECIMALS;
export const CURRENCIES = Object.keys(DECIMALS) as Currency[];

/** Costs, expenses and margins are in it. */
export const HOME_CURRENCY = 'VND';

export const decimalsOf = (currency: Currency): number => DECIMALS[currency];

/** 100 cents to a dollar. */
export const unitsIn = (currency: Currency): number => 10 ** DECIMALS[currency];

/** `amount` is in the smallest unit: "$11,300.00" for 1130000. */
export function formatCurrency(amount: number, currency: Currency): string {
  if (currency === HOME_CURRENCY) return formatMoney(amount);
  const digits = {
    minimumFractionDigits: DECIMALS[currency],
    maximumFractionDigits: DECIMALS[currency],
  };
  return (amount / unitsIn(currency)).toLocaleString(activeLocale().language, {
    style: 'currency',
    currency,
    ...digits,
  });
}

export const BILLING_METHODS = ['HOURLY', 'CREDITS', 'FIXED'] as const;
export type BillingMethod = (typeof BILLING_METHODS)[number];

export const BILLING_METHOD_LABELS: Record<BillingMethod, Message> = defineMessages(
  'billingMethod',
  {
    HOURLY: 'By the hour',
    CREDITS: 'By the credit',
    FIXED: 'Fixed fee',
  },
);

export const STATEMENT_STATUSES = ['DRAFT', 'SENT', 'PAID', 'VOID'] as const;
export type StatementStatus = (typeof STATEMENT_STATUSES)[number];

export const STATEMENT_STATUS_LABELS: Record<StatementStatus, Message> = defineMessages(
  'statementStatus',
  {
    DRAFT: 'Draft',
    SENT: 'Sent',
    PAID: 'Paid',
    VOID: 'Void',
  },
);

export const CHARGE_KINDS = ['HOURS', 'CREDITS', 'INSTALMENT', 'EXPENSE'] as const;
export type ChargeKind = (typeof CHARGE_KINDS)[number];

/** What a figure lacks: a billing rate, a cost rate, or an exchange rate. */
export const GAP_KINDS = ['RATE', 'COST_RATE', 'EXCHANGE_RATE'] as const;
export type GapKind = (typeof GAP_KINDS)[number];

export const NOT_AN_INVOICE = msg('This statement is not a tax invoice.');

export const statementTitleOf = ({ number }: { number: number | null }): Phrase =>
  number === null ? msg('Draft statement') : msg('Statement {number}', { number });

interface DescribedCharge {
  kind: ChargeKind;
  name: string | null;
  role: string | null;
  hours: number | null;
  credit_hours: number | null;
}

/** The screen, the print and the workbook all word a line by this. */
export function describeCharge({ kind, name, role, hours, credit_hours }: DescribedCharge): string {
  switch (kind) {
    case 'HOURS':
      return [name, role].filter(Boolean).join(', ');
    case 'CREDITS':
      return t('Credits: {hours} h, at {credit_hours} h a credit', {
        hours: hours ?? 0,
        credit_hours: credit_hours ?? 0,
      });
    case 'INSTALMENT':
      return name ?? t('Fixed fee');
    case 'EXPENSE':
      return t('Expense: {name}', { name: name ?? '' });
  }
}

/** Hours, or credits. */
export const quantityOf = ({ hours, credit_hours }: DescribedCharge): number | null =>
  hours && credit_hours ? hours / credit_hours : hours;

/** A number of credits that two decimals cannot hold is written as a division, so that the line multiplies out. */
export function quantityInWords(line: DescribedCharge): string | null {
  const quantity = quantityOf(line);
  if (quantity === null) return null;
  if (!line.credit_hours) return `${formatNumber(quantity)} h`;
  return quantity === toHundredths(quantity)
    ? formatNumber(quantity)
    : `${formatNumber(line.hours ?? 0)} ÷ ${formatNumber(line.credit_hours)}`;
}

export const periodOfCharge = ({ kind, date }: { kind: ChargeKind; date: Day }): string =>
  kind === 'HOURS' || kind === 'CREDITS'
    ? capitalised(formatMonth(monthOf(date)))
    : formatDay(date);

export const exchangeRateInWords = (currency: Currency, rate: number): Phrase =>
  msg('1 {currency} = {rate, number}đ', { currency, rate });

interface Dated {
  effective_from: Day;
}

export const byEffectiveDate = (a: Dated, b: Dated): number =>
  compareKeys(a.effective_from, b.effective_from);

/** The rate or the terms that apply on a date, of some that are oldest first. */
export const inForceOn = <Item extends Dated>(
  history: readonly Item[],
  date: Day,
): Item | undefined => history.findLast(({ effective_from }) => effective_from <= date);
