import type { Schemas } from '@/lib/api/types';

type PaidDay = Pick<Schemas['DayOutlook'], 'days' | 'billable_days' | 'insured_days'>;

/** "the company pays", or for a day that is split, "the company pays 0.5, unpaid 0.5". */
export function whoPays({ days, billable_days, insured_days }: PaidDay): string {
  const shares = {
    'the company pays': billable_days,
    'social insurance pays': insured_days,
    unpaid: days - billable_days - insured_days,
  };
  return Object.entries(shares)
    .filter(([, share]) => share > 0)
    .map(([words, share]) => (share === days ? words : `${words} ${share}`))
    .join(', ');
}
