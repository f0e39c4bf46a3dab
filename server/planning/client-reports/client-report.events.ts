import { asWeek, defineMessages } from '../../contract/messages';
import type { ProjectScope } from '../../contract/projects';
import { weekReviewPath } from '../../contract/week-reviews';
import { type DomainEvent, loggedEvent } from '../../platform/unit-of-work/domain-event';
import { notifying } from '../../platform/unit-of-work/notice';
import { refreshInProject } from '../../records/registry/record-events';
import type { PublishedReport } from './client-reports.dto';

const { published } = defineMessages('notice.clientReport', {
  published: '{actor} published the report for {record}',
});

export function reportPublished(project: ProjectScope, report: PublishedReport): DomainEvent {
  const { id, project_id, week_time_id, summary } = report;
  const name = asWeek(week_time_id);
  const subject = { kind: 'client-report', id, name, project_id } as const;
  const push = refreshInProject(project_id, 'week');
  return notifying(
    { ...loggedEvent('client_report.published', subject, push), after: { summary } },
    {
      action: 'UPDATE',
      message: published,
      to: project.stakeholder_ids,
      url: weekReviewPath(report, 'report'),
    },
  );
}
