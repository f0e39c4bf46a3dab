import { CHARGE_KINDS, inForceOn } from '../../contract/billing';
import { type Day, mondayOf, monthOf } from '../../contract/dates';
import { sumOf } from '../../contract/numbers';
import { compareKeys, compareNames } from '../../contract/text';
import { Named } from '../../platform/http/common.dto';
import { groupBy, pick } from '../../platform/utils/collections';
import { scale } from './amounts';
import { BillingTerms, Charge, Instalment } from './charges.dto';

// From hours, credits, instalments and expenses to lines. Statements, margins and forecasts all price by these.

/** One person's hours in one month, under one set of terms. `date` is the first of their days. */
export interface HourGroup {
  member: Named;
  role_ids: string[];
  date: Day;
  hours: number;
}

export interface CreditDay {
  date: Day;
  /** Below zero where fewer are used than were billed. */
  hours: number;
  credit_hours: number;
  is_allocated?: boolean;
}

/** Hours that no terms cover. Allocated ones, which have used credits, name nobody. */
export type Unpriced = Pick<HourGroup, 'date' | 'hours'> & { member: Named | null };

export interface Expense {
  title: string;
  date: Day;
  cost: number;
}

const BLANK = {
  member_id: null,
  name: null,
  role: null,
  hours: null,
  credit_hours: null,
  rate: null,
  expense: null,
  amount: 0,
  amount_in_dong: null,
};

/** Adds up the hours that make one line, and only then rounds their amount. */
function merged(parts: Charge[]): Charge[] {
  const lines = groupBy(parts, ({ date, member_id, role, rate, credit_hours }) =>
    [monthOf(date), member_id, role, rate, credit_hours].join(),
  );
  return [...lines.values()].flatMap((own) => {
    const first = own.reduce((earliest, part) => (part.date < earliest.date ? part : earliest));
    const hours = sumOf(own.map((part) => part.hours ?? 0));
    return hours === 0
      ? []
      : { ...first, hours, amount: scale(hours, first.rate ?? 0, first.credit_hours ?? 1) };
  });
}

/** A line for each month, person and rate. Of someone's job roles, the first that has a rate counts. */
export function chargeHours(history: BillingTerms[], groups: HourGroup[]): Charge[] {
  return merged(
    groups.flatMap(({ member, role_ids, date, hours }) => {
      const terms = inForceOn(history, date);
      if (terms?.method !== 'HOURLY') return [];
      const [role] = role_ids.flatMap((id) =>
        terms.role_rates.filter(({ role_id }) => role_id === id),
      );
      const rate = role?.rate ?? terms.rate;
      return {
        ...BLANK,
        kind: 'HOURS',
        date,
        member_id: member.id,
        name: member.name,
        role: role?.name ?? null,
        hours,
        rate,
      };
    }),
  );
}

/** Credits count only where the project's first terms are by the credit. Otherwise they were never its price. */
export function withoutTerms(
  history: BillingTerms[],
  groups: HourGroup[],
  credits: CreditDay[] = [],
): Unpriced[] {
  const [first] = history;
  const early = credits.filter(
    ({ date, is_allocated }) =>
      first?.method === 'CREDITS' && is_allocated && date < mondayOf(first.effective_from),
  );
  return [
    ...groups.filter(({ date }) => !inForceOn(history, date)),
    ...early.map(({ date, hours }) => ({ date, hours, member: null })),
  ];
}

/** Allocated hours are used on their Monday, so the first terms that charge anything also cover the Monday of their week. */
export function termsOfCredits(history: BillingTerms[], date: Day): BillingTerms | undefined {
  const firstPaid = history.find(({ method, rate }) => method !== 'CREDITS' || rate > 0);
  const opensWeek = (terms?: BillingTerms): boolean =>
    !!terms && date === mondayOf(terms.effective_from);
  const terms = [firstPaid, history[0]].find(opensWeek) ?? inForceOn(history, date);
  return terms?.method === 'CREDITS' ? terms : undefined;
}

/** A line for each month and price. A price of 0 stands for credits that were billed elsewhere, and makes none. */
export function chargeCredits(history: BillingTerms[], days: CreditDay[]): Charge[] {
  return merged(
    days.flatMap((day) => {
      const terms = termsOfCredits(history, day.date);
      return terms?.rate
        ? {
            ...BLANK,
            ...pick(day, ['date', 'hours', 'credit_hours']),
            kind: 'CREDITS',
            rate: terms.rate,
          }
        : [];
    }),
  );
}

export const chargeInstalment = ({
  name,
  date,
  amount,
}: Omit<Instalment, 'is_billed'>): Charge => ({ ...BLANK, kind: 'INSTALMENT', name, date, amount });

/** In đồng, until a statement converts it. */
export const chargeExpense = ({ title, date, cost }: Expense): Charge => ({
  ...BLANK,
  kind: 'EXPENSE',
  name: title,
  date,
  expense: cost,
  amount: cost,
});

export const inLineOrder = (a: Charge, b: Charge): number =>
  CHARGE_KINDS.indexOf(a.kind) - CHARGE_KINDS.indexOf(b.kind) ||
  compareKeys(monthOf(a.date), monthOf(b.date)) ||
  (a.kind === 'HOURS'
    ? compareNames(a.name ?? '', b.name ?? '') || compareKeys(a.member_id ?? '', b.member_id ?? '')
    : 0) ||
  compareKeys(a.date, b.date);
