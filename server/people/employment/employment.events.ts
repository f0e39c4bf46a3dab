import { formatDay, formatWeekdays } from '../../contract/dates';
import { type Employment, type EmploymentPeriod, formatPeriod } from '../../contract/employment';
import { refreshOf, STREAMS } from '../../contract/realtime';
import type { Named } from '../../platform/http/common.dto';
import {
  type DomainEvent,
  loggedEvent,
  type Snapshot,
} from '../../platform/unit-of-work/domain-event';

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

/** Employment decides capacity, which many see, so everyone gets a refresh that names nobody. */
export const employmentChanged = (
  { id, name }: Named,
  before: Employment,
  after: Employment,
): DomainEvent => ({
  ...loggedEvent('member.employment_changed', { kind: 'member', id, name, project_id: null }),
  before: snapshotOf(before),
  after: snapshotOf(after),
  pushes: (['employment', 'member'] as const).map((kind) => ({
    streams: [STREAMS.studio],
    change: refreshOf(kind),
  })),
});
