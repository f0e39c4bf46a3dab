import { type Employment, type EmploymentPeriod, wordsOfPeriod } from '../../contract/employment';
import { asDay, asWeekdays, defineMessages, type Words } from '../../contract/messages';
import { refreshOf, STREAMS } from '../../contract/realtime';
import type { Named } from '../../platform/http/common.dto';
import {
  type DomainEvent,
  loggedEvent,
  type Snapshot,
} from '../../platform/unit-of-work/domain-event';

const NAMES = defineMessages('employment.name', {
  withDays: '{period} on {weekdays}',
  withHours: '{period} at {hours} h a day',
  parkingOn: 'on from {day}',
  parkingOff: 'off from {day}',
});

function describePeriod({ work_days, work_hours: hours, ...dates }: EmploymentPeriod): Words {
  const plain = wordsOfPeriod(dates);
  const period = work_days
    ? NAMES.withDays({ period: plain, weekdays: asWeekdays(work_days) })
    : plain;
  return hours ? NAMES.withHours({ period, hours }) : period;
}

const snapshotOf = ({ items, parking }: Employment): Snapshot => ({
  employment: items.map(describePeriod),
  parking: parking.map(({ effective_from, has_parking }) =>
    NAMES[has_parking ? 'parkingOn' : 'parkingOff']({ day: asDay(effective_from) }),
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
