import { type Month, monthOf, shiftMonth } from '../../contract/dates';
import { sumOf } from '../../contract/numbers';
import { seesCosts, type Viewer } from '../../contract/people';
import { Named } from '../../platform/http/common.dto';
import { assertDefined, groupBy } from '../../platform/utils/collections';
import { addUp, scale } from '../charges/amounts';
import type { Unpriced } from '../charges/pricing';
import { CostLine, Gap, MoneyFigures, MonthsQuery, RevenueLine } from './margins.dto';

/** The lines behind some figures. Every total of a margin is a sum over one of these. */
export interface Books {
  revenue: RevenueLine[];
  costs: CostLine[];
  /** Billable hours that no terms cover. */
  unpriced: Unpriced[];
}

export const NO_BOOKS: Books = { revenue: [], costs: [], unpriced: [] };

export const joinBooks = (books: Books[]): Books => ({
  revenue: books.flatMap(({ revenue }) => revenue),
  costs: books.flatMap(({ costs }) => costs),
  unpriced: books.flatMap(({ unpriced }) => unpriced),
});

export const isWithin = ({ start_month, end_month }: MonthsQuery, month: Month): boolean =>
  month >= (start_month ?? month) && month <= (end_month ?? month);

export const booksWithin = ({ revenue, costs, unpriced }: Books, range: MonthsQuery): Books => ({
  revenue: revenue.filter(({ date }) => isWithin(range, monthOf(date))),
  costs: costs.filter(({ month }) => isWithin(range, month)),
  unpriced: unpriced.filter(({ date }) => isWithin(range, monthOf(date))),
});

export function booksByMonth(books: Books): Map<Month, Books> {
  const revenue = groupBy(books.revenue, ({ date }) => monthOf(date));
  const costs = groupBy(books.costs, ({ month }) => month);
  const unpriced = groupBy(books.unpriced, ({ date }) => monthOf(date));
  const months = new Set([...revenue.keys(), ...costs.keys(), ...unpriced.keys()]);
  return new Map(
    [...months].map((month) => [
      month,
      {
        revenue: revenue.get(month) ?? [],
        costs: costs.get(month) ?? [],
        unpriced: unpriced.get(month) ?? [],
      },
    ]),
  );
}

/** Every month from the first of these to the last. */
export function monthsSpanning(months: Month[]): Month[] {
  const sorted = months.toSorted();
  const all: Month[] = [];
  for (let month = sorted[0]; month && month <= (sorted.at(-1) ?? ''); month = shiftMonth(month, 1))
    all.push(month);
  return all;
}

export const inDong = (lines: RevenueLine[]): number =>
  addUp(lines.map(({ amount_in_dong }) => amount_in_dong ?? 0));

/** Someone who does not see costs is not told even which of them are missing. */
export function gapsOf({ revenue, costs, unpriced }: Books, viewer: Viewer): Gap[] {
  const uncosted = seesCosts(viewer) ? costs.filter(({ amount }) => amount === null) : [];
  const unconverted = revenue.filter(({ amount_in_dong }) => amount_in_dong === null);
  const gaps: Gap[] = [
    ...unpriced.map(({ date, member, hours }) => ({
      kind: 'RATE' as const,
      month: monthOf(date),
      member,
      hours,
    })),
    ...uncosted.map(({ month, member, hours }) => ({
      kind: 'COST_RATE' as const,
      month,
      member,
      hours,
    })),
    ...unconverted.map(({ date, hours }) => ({
      kind: 'EXCHANGE_RATE' as const,
      month: monthOf(date),
      member: null,
      hours,
    })),
  ];
  return [
    ...groupBy(gaps, ({ kind, month, member }) => [kind, month, member?.id].join()).values(),
  ].map((alike) => ({
    ...assertDefined(alike[0]),
    hours: sumOf(alike.map(({ hours }) => hours ?? 0)) || null,
  }));
}

/** A margin is given only when nothing is missing, so that no hour counts as free. */
export function figuresOf(books: Books, viewer: Viewer): MoneyFigures {
  const revenue = inDong(books.revenue);
  const cost = seesCosts(viewer) ? addUp(books.costs.map(({ amount }) => amount ?? 0)) : null;
  const missing = [...new Set(gapsOf(books, viewer).map(({ kind }) => kind))];
  const margin = cost === null || missing.length > 0 ? null : revenue - cost;
  return {
    hours: sumOf(books.costs.map(({ hours }) => hours ?? 0)),
    revenue,
    cost,
    margin,
    margin_percent: margin === null || revenue <= 0 ? null : scale(margin, 1000, revenue) / 10,
    missing,
  };
}

export const costOfHours = (
  month: Month,
  member: Named,
  hours: number,
  rate: number | null,
): CostLine => ({
  month,
  member,
  payment_id: null,
  title: null,
  hours,
  rate,
  amount: rate === null ? null : scale(hours, rate),
});
