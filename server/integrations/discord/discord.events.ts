import { defineMessages, type Words } from '../../contract/messages';
import { projectPath } from '../../contract/pages';
import { refreshOf, STREAMS } from '../../contract/realtime';
import { type DomainEvent, loggedEvent, type Push } from '../../platform/unit-of-work/domain-event';
import { notifying } from '../../platform/unit-of-work/notice';
import type { Project } from '../../work/projects/project-views.dto';

const { stopped } = defineMessages('notice.discord', {
  stopped: '{actor} has stopped posting to Discord for {record}',
});

/** The project's `discord_failure` has changed. */
export const failureRefresh = (projectId: string): Push => ({
  streams: [STREAMS.project(projectId)],
  change: refreshOf('project', projectId),
});

export function postingStopped(project: Project, to: string[], reason?: Words): DomainEvent {
  const { id, name } = project;
  const subject = { kind: 'project', id, name, project_id: id } as const;
  const event = loggedEvent('project.discord_stopped', subject, failureRefresh(id));
  return notifying(
    { ...event, after: { reason } },
    { action: 'UPDATE', message: stopped, to, url: projectPath(id, 'information') },
  );
}
