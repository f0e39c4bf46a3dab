import { Injectable } from '@nestjs/common';
import { insertRows, sql } from '../../platform/database/sql';
import {
  changedValuesOf,
  type EventSubject,
  type StoredEvent,
} from '../../platform/unit-of-work/domain-event';
import type { SystemWork } from '../../platform/unit-of-work/unit-of-work';
import { refreshInProject } from '../../work/projects/project-pushes';

export const KINDS_WITH_HISTORY: EventSubject['kind'][] = ['task', 'bug', 'blocker'];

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
    for (const { kind, id, project_id } of events.map(({ subject }) => subject)) {
      if (project_id && KINDS_WITH_HISTORY.includes(kind))
        work.push(refreshInProject(project_id, 'activity', id));
    }
  }
}
