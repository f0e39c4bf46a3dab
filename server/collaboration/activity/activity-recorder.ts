import { Injectable } from '@nestjs/common';
import { refreshOf, STREAMS } from '../../contract/realtime';
import { insertRows, sql } from '../../platform/database/sql';
import {
  changedValuesOf,
  type Push,
  type StoredEvent,
} from '../../platform/unit-of-work/domain-event';
import type { SystemWork } from '../../platform/unit-of-work/unit-of-work';

const LOG_GREW: Push = { streams: [STREAMS.admin], change: refreshOf('log') };

function lineOf(event: StoredEvent): object {
  const { subject, actor } = event;
  const { before, after } = changedValuesOf(event);
  return {
    id: crypto.randomUUID(),
    event_id: event.id,
    action: event.type,
    entity_type: subject.kind,
    entity_id: subject.id,
    entity_name: subject.name,
    project_id: subject.project_id,
    owner_id: (event.after ?? event.before)?.member_id ?? null,
    invoker_id: actor?.id ?? null,
    invoker_name: actor?.name ?? null,
    created_at: event.occurred_at,
    old_data: before,
    data: after,
  };
}

@Injectable()
export class ActivityRecorder {
  async record(work: SystemWork, events: StoredEvent[]): Promise<void> {
    await insertRows(work.manager, sql`activity_logs`, events.map(lineOf));
    work.push(LOG_GREW);
  }
}
