import { Injectable } from '@nestjs/common';
import { changedFields, pick } from '../../platform/records';
import type { EventPayload, StoredEvent } from '../../platform/unit-of-work/domain-event';
import type { SystemWork } from '../../platform/unit-of-work/unit-of-work';
import { refreshInProject } from '../../work/projects/project.events';
import { ActivityLogEntity } from './activity-log.entity';

/** An update keeps only the fields that it changed. */
function valuesOf({ before, after }: EventPayload): Pick<ActivityLogEntity, 'old_data' | 'data'> {
  if (!before || !after) return { old_data: before, data: after };
  const fields = changedFields(before, after);
  return { old_data: pick(before, fields), data: pick(after, fields) };
}

@Injectable()
export class ActivityRecorder {
  async record(work: SystemWork, event: StoredEvent): Promise<void> {
    const { subject, actor } = event;
    await work.manager.insert(ActivityLogEntity, {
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
      ...valuesOf(event),
    });
    if (subject.kind === 'task' && subject.project_id) {
      work.push(refreshInProject(subject.project_id, 'activity', subject.id));
    }
  }
}
