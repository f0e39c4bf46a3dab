import { Injectable } from '@nestjs/common';
import { defineMessages } from '../../contract/messages';
import { projectPath } from '../../contract/pages';
import {
  overseesAllProjects,
  PROJECT_STATUS_LABELS,
  PROJECT_TYPE_LABELS,
} from '../../contract/projects';
import { isRunning } from '../../contract/recurrence';
import { TASK_STATUS_LABELS } from '../../contract/tasks';
import { Clock } from '../../platform/clock/clock';
import { type Sql, sql } from '../../platform/database/sql';
import { changedValuesOf, type StoredEvent } from '../../platform/unit-of-work/domain-event';
import type { Transaction } from '../../platform/unit-of-work/unit-of-work';
import { uniqueIds } from '../../platform/utils/collections';
import {
  everyoneInProject,
  Kind,
  type RecordKind,
  type RecordRef,
  type TrashRules,
} from '../../records/registry/kind';
import { undelete } from '../../records/trash/restoring';
import { resumeDeadlines, workOfProject } from '../completions/paused-projects';
import { hasPerson } from './project-sql';
import { ProjectEntity } from './project.entity';
import { projectRestored, VISIBILITY_FIELDS } from './project.events';
import { ProjectsReader } from './projects.reader';
import { updateBlocked, outwardBlockerIds } from '../blocked-work/unblocking';

/** Someone who left the project earlier is not told of its later changes, even by a refresh. */
function inChangedProject(event: StoredEvent): Sql | undefined {
  const changed = changedValuesOf(event).after ?? {};
  if (!VISIBILITY_FIELDS.some((field) => field in changed)) return undefined;
  const namedIds = uniqueIds((event.notices ?? []).flatMap(({ to }) => to));
  return sql`n.project_id = ${event.subject.id} AND (
    n.member_id = ANY(${namedIds})
    OR EXISTS (SELECT FROM members WHERE id = n.member_id AND type = 'Member')
    OR EXISTS (SELECT FROM projects p WHERE p.id = n.project_id
      AND (${hasPerson(sql`n.member_id`)})))`;
}

function outdatedBy(event: StoredEvent): Sql | undefined {
  if (event.type === 'project.updated') return inChangedProject(event);
  const isDeletedOrRestored = event.type === 'project.deleted' || event.type === 'project.restored';
  return isDeletedOrRestored ? sql`n.project_id = ${event.subject.id}` : undefined;
}

@Kind('project')
@Injectable()
export class ProjectKind implements RecordKind {
  readonly entity = ProjectEntity;
  readonly visibleTo = everyoneInProject;
  readonly columns = {
    name: sql`r.name`,
    projectId: sql`r.id`,
    followerIds: sql`ARRAY[r.created_by, r.project_manager_id]`,
  };
  readonly link = ({ id }: RecordRef): string => projectPath(id);
  readonly comments = { link: ({ id }: RecordRef): string => projectPath(id, 'discussion') };
  readonly search = { plainText: sql`r.description` };
  readonly notifications = { outdatedBy };
  readonly trash: TrashRules = {
    studio: { restorableBy: overseesAllProjects, restore: (tx, ids) => this.restore(tx, ids) },
  };
  readonly log = {
    lines: defineMessages('log', {
      'project.discord_stopped': '{actor} stopped posting to Discord for {record}',
    }),
    labels: defineMessages('logField', {
      visibility: 'Visibility',
      project_manager_id: 'Project manager',
      product_owner_id: 'Product owner',
      tech_lead_id: 'Tech lead',
      qc_id: 'QC',
      freelancer_ids: 'Freelancers',
      stakeholder_emails: 'Clients',
      prefix: 'Prefix',
      logo: 'Logo',
      management_type: 'Management type',
      extra_statuses: 'Extra statuses',
      client_sees_estimates: 'Clients see estimates',
      client_sees_backlog: 'Clients see the backlog',
      client_sees_credits: 'Clients see credits',
      tracks_time: 'Tracks time',
      tribe: 'Tribe',
      duration: 'Duration',
      total_credits: 'Total credits',
      github_repo_name: 'GitHub repository',
      discord_webhook: 'Discord webhook',
    }),
    choices: {
      status: PROJECT_STATUS_LABELS,
      type: PROJECT_TYPE_LABELS,
      extra_statuses: TASK_STATUS_LABELS,
      visibility: defineMessages('project.visibility', {
        PUBLIC: 'Public',
        PRIVATE: 'Private',
      }),
      management_type: defineMessages('project.managedBy', {
        GOAL: 'Goal',
        TASK: 'Task',
      }),
      discord_webhook: defineMessages('project.webhook', {
        added: 'added',
        changed: 'changed',
        removed: 'removed',
      }),
    },
  };

  constructor(
    private readonly reader: ProjectsReader,
    private readonly clock: Clock,
  ) {}

  private async restore(tx: Transaction, ids: string[]): Promise<void> {
    await undelete(tx, ProjectEntity, sql`id = ANY(${ids})`);
    const today = await this.clock.today(tx.manager);
    for (const id of ids) {
      const project = await this.reader.load(tx.manager, id);
      if (isRunning(project)) await resumeDeadlines(tx, workOfProject(id), today);
      await updateBlocked(tx, await outwardBlockerIds(tx, id), []);
      tx.emit(projectRestored(project));
    }
  }
}
