import { formatWeekdays } from '@contract/dates';
import { type EmploymentPeriod, formatPeriod } from '@contract/employment';
import { t } from '@contract/message-text';
import { capitalised } from '@contract/text';

export const datesOf = (period: EmploymentPeriod): string => capitalised(formatPeriod(period));

/** "Mon, Wed, Fri · 4 h a day". Empty for someone who works the studio's week. */
export const ownWeekOf = ({ work_days, work_hours }: EmploymentPeriod): string =>
  [
    work_days && formatWeekdays(work_days),
    work_hours && t('{hours} h a day', { hours: work_hours }),
  ]
    .filter(Boolean)
    .join(' · ');

export const describePeriod = (period: EmploymentPeriod): string =>
  [datesOf(period), ownWeekOf(period)].filter(Boolean).join(' · ');
