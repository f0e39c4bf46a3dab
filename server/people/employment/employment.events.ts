import { formatDay, formatWeekdays } from '../../contract/dates';
import { type Employment, type EmploymentPeriod, formatPeriod } from '../../contract/employment';
import { refreshOf, STREAMS } from '../../contract/realtime';
import type { Named } from '../../platform/http/common.dto';
import type { DomainEvent, Snapshot } from '../../platform/unit-of-work/domain-event';
import { memberEvent } from '../members/member.events';

const periodInWords = (period: EmploymentPeriod): string =>
  [
    formatPeriod(period),
    period.work_days && `on ${formatWeekdays(period.work_days)}`,
    period.work_hours && `at ${period.work_hours} h a day`,
  ]
    .filter(Boolean)
    .join(' ');

const snapshotOf = ({ items, parking }: Employment): Snapshot => ({
  employment: items.map(periodInWords),
  parking: parking.map(
    ({ effective_from, has_parking }) =>
      `${has_parking ? 'on' : 'off'} from ${formatDay(effective_from)}`,
  ),
});

/** Capacity follows employment, and many see capacity. So all hear that someone's changed, but not whose. */
export const employmentChanged = (
  member: Named,
  before: Employment,
  after: Employment,
): DomainEvent => ({
  ...memberEvent('member.employment_changed', member),
  before: snapshotOf(before),
  after: snapshotOf(after),
  pushes: (['employment', 'member'] as const).map((kind) => ({
    streams: [STREAMS.studio],
    change: refreshOf(kind),
  })),
});
