import { asWeek } from '../../contract/messages';
import { refreshOf, STREAMS } from '../../contract/realtime';
import type { WeekOfProject } from '../../planning/weeks/weeks.dto';
import { type DomainEvent, loggedEvent } from '../../platform/unit-of-work/domain-event';
import type { Feedback } from './feedback.dto';

/** Never its text or its rating, which not everyone in the project may read. */
export function feedbackGiven(
  { id, member }: Feedback,
  { project_id, week_time_id }: WeekOfProject,
): DomainEvent {
  const subject = { kind: 'feedback', id, name: asWeek(week_time_id), project_id } as const;
  return loggedEvent('feedback.given', subject, {
    streams: [STREAMS.project(project_id), STREAMS.member(member.id)],
    change: refreshOf('feedback'),
  });
}
