import { kpiPath } from '../../contract/pages';
import { defineMessages } from '../../contract/messages';
import type { EventType } from '../../contract/record-kinds';
import { FREQUENCY_LABELS } from '../../contract/recurrence';
import {
  type DomainEvent,
  type EventSubject,
  loggedEvent,
  type Snapshot,
  snapshotsOf,
  type States,
} from '../../platform/unit-of-work/domain-event';
import { NOTICES, notifying } from '../../platform/unit-of-work/notice';
import { assertDefined, missingFrom, pick } from '../../platform/utils/collections';
import { type Audiences, refreshesAround, refreshFor } from '../visibility/audience';
import type { KpiLog } from './kpi-figures.dto';
import type { Kpi } from './kpis.dto';

const KPI_NOTICES = defineMessages('notice.kpi', {
  targetChanged: '{actor} changed the target of {record}',
  logged: '{actor} logged progress on {record}',
});

const subjectOf = ({ id, name }: Kpi): EventSubject => ({
  kind: 'kpi',
  id,
  name,
  project_id: null,
});

const snapshotOf = (kpi: Kpi): Snapshot => ({
  ...pick(kpi, ['name', 'description', 'code', 'unit', 'is_running', 'assignee_ids']),
  owner_id: kpi.owner.id,
  frequency: FREQUENCY_LABELS[kpi.frequency],
  target: kpi.value,
});

export function kpiEvent(
  type: EventType,
  { before, after }: States<Kpi>,
  audiences: Audiences,
): DomainEvent {
  const kpi = assertDefined(after ?? before);
  const event = {
    ...loggedEvent(type, subjectOf(kpi), ...refreshesAround('kpi', kpi.id, audiences)),
    ...snapshotsOf({ before, after }, snapshotOf),
  };
  if (!after) return event;

  const url = kpiPath(kpi.id);
  const addedIds = missingFrom(before?.assignee_ids ?? [], after.assignee_ids);
  const retargetedIds = before && before.value !== after.value ? after.assignee_ids : [];
  return notifying(
    event,
    { action: 'ASSIGN', message: NOTICES.assigned, to: addedIds, url },
    { action: 'UPDATE', message: KPI_NOTICES.targetChanged, to: retargetedIds, url },
  );
}

const LOG_FIELDS = ['member_id', 'date', 'value', 'note'] as const;

export function kpiLogEvent(
  type: EventType,
  kpi: Kpi,
  { before, after }: States<KpiLog>,
  audience: string[],
): DomainEvent {
  const event = {
    ...loggedEvent(type, subjectOf(kpi), refreshFor(audience, 'kpi', kpi.id)),
    ...snapshotsOf({ before, after }, (state) => pick(state, LOG_FIELDS)),
  };
  if (before || !after) return event;
  return notifying(event, {
    action: 'UPDATE',
    message: KPI_NOTICES.logged,
    toFollowers: true,
    to: [kpi.owner.id, after.member_id],
    url: kpiPath(kpi.id),
  });
}
