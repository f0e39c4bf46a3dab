import { weekOf } from '../../contract/dates';
import type { ProjectScope } from '../../contract/projects';
import { weekReviewPath } from '../../contract/week-reviews';
import { type DomainEvent, loggedEvent } from '../../platform/unit-of-work/domain-event';
import { notifying } from '../../platform/unit-of-work/notice';
import { refreshInProject } from '../../records/registry/record-events';
import type { PublishedReport } from './client-reports.dto';

export function reportPublished(project: ProjectScope, report: PublishedReport): DomainEvent {
  const { id, project_id, week_time_id, summary } = report;
  const subject = {
    kind: 'client-report',
    id,
    name: weekOf(week_time_id).label,
    project_id,
  } as const;
  const event = loggedEvent(
    'client_report.published',
    subject,
    refreshInProject(project_id, 'week'),
  );
  return notifying(
    { ...event, after: { summary } },
    {
      action: 'UPDATE',
      verb: 'published the report for',
      to: project.stakeholder_ids,
      url: weekReviewPath(report, 'report'),
    },
  );
}
