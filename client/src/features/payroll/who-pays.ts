import { type LeavePayer, LEAVE_PAYERS } from '@contract/leave-types';
import { t } from '@contract/message-text';
import { withDecimalMark } from '@contract/numbers';
import type { Schemas } from '@/lib/api/types';

export const PAYER_WORDS: Record<LeavePayer, string> = {
  COMPANY: t('the company pays'),
  INSURANCE: t('social insurance pays'),
  NOBODY: t('unpaid'),
};

type PaidDay = Pick<Schemas['DayOutlook'], 'days' | 'billable_days' | 'insured_days'>;

/** "the company pays", or for a day that is split, "the company pays 0.5, unpaid 0.5". */
export function whoPays({ days, billable_days, insured_days }: PaidDay): string {
  const shares: Record<LeavePayer, number> = {
    COMPANY: billable_days,
    INSURANCE: insured_days,
    NOBODY: days - billable_days - insured_days,
  };
  return LEAVE_PAYERS.filter((payer) => shares[payer] > 0)
    .map((payer) =>
      shares[payer] === days
        ? PAYER_WORDS[payer]
        : `${PAYER_WORDS[payer]} ${withDecimalMark(shares[payer])}`,
    )
    .join(', ');
}
