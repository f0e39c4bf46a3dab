import { t } from '@contract/message-text';
import type { Frequency } from '@contract/recurrence';

interface PeriodWords {
  present: string;
  target: string;
  newTarget: string;
  ended: string;
  value: (unit: string) => string;
}

/** The headings and hints that name a KPI's period. */
export const PERIOD_WORDS: Record<Frequency, PeriodWords> = {
  WEEKLY: {
    present: t('This week'),
    target: t('For each assignee and week'),
    newTarget: t('Holds from this week on'),
    ended: t('That week has ended. This counts in its report, not in its review.'),
    value: (unit) => t('In {unit}. The values of a week add up.', { unit }),
  },
  MONTHLY: {
    present: t('This month'),
    target: t('For each assignee and month'),
    newTarget: t('Holds from this month on'),
    ended: t('That month has ended. This counts in its report, not in its review.'),
    value: (unit) => t('In {unit}. The values of a month add up.', { unit }),
  },
};
