import { asWeek } from '../../contract/messages';
import { type DomainEvent, loggedEvent } from '../../platform/unit-of-work/domain-event';
import { refreshInProject } from '../../records/registry/record-events';
import type { WeekOfProject } from '../weeks/weeks.dto';

export function weekClosed(
  id: string,
  { project_id, week_time_id }: WeekOfProject,
  carriedOver: number,
): DomainEvent {
  const subject = { kind: 'week', id, name: asWeek(week_time_id), project_id } as const;
  return {
    ...loggedEvent('week.closed', subject, refreshInProject(project_id, 'week')),
    after: { carried_over: carriedOver },
  };
}
