import { Injectable } from '@nestjs/common';
import { defineMessages } from '../../contract/messages';
import { isClient, type Viewer } from '../../contract/people';
import { allOf, type Sql, sql } from '../../platform/database/sql';
import type { StoredEvent } from '../../platform/unit-of-work/domain-event';
import { Kind, type RecordKind, type TrashRules } from '../../records/registry/kind';
import { TaskRestorer } from './task-restorer';
import { TaskEntity } from './task.entity';
import { type EventType } from '../../contract/record-kinds';
import { knowsOfWork, isHiddenFromClients, hiddenFieldsOf } from '../client-sight/client-sight';

/** A handed-in value is not shared yet, so its line is kept from Clients. */
const linesOfDeliverable = (viewer: Viewer, id: string): Sql =>
  allOf(
    sql`entity_type = 'deliverable' AND entity_id = (SELECT id FROM deliverables WHERE task_id = ${id})`,
    isClient(viewer) && sql`action <> 'deliverable.submitted'`,
  );

/**
 * When a task becomes a bug, its comments become internal, so Clients lose their notifications of them.
 * A task or a bug that changes its project takes its notifications along.
 */
const OUTDATING: EventType[] = ['task.converted', 'task.changed_project', 'bug.changed_project'];

const outdatedBy = ({ type, subject }: StoredEvent): Sql | undefined =>
  OUTDATING.includes(type) ? sql`n.entity_id = ${subject.id}` : undefined;

@Kind('task')
@Injectable()
export class TaskKind implements RecordKind {
  readonly entity = TaskEntity;
  readonly visibleTo = knowsOfWork;
  readonly columns = {
    name: sql`r.name`,
    number: sql`r.number`,
    isHiddenFromClients: isHiddenFromClients('task', sql`r`),
    followerIds: sql`r.created_by || ARRAY(SELECT member_id FROM task_assignees WHERE task_id = r.id)`,
  };
  readonly history = { moreLines: linesOfDeliverable, hiddenFields: hiddenFieldsOf('task') };
  readonly search = { recentEntries: 2000, richText: sql`r.description` };
  readonly notifications = { outdatedBy };
  readonly trash: TrashRules = {
    parents: ['goal', 'release-item'],
    restore: (restoring) => this.restorer.restore(restoring),
  };
  readonly log = {
    lines: defineMessages('log', {
      'task.converted': '{actor} made a bug of the task {record}',
      'task.changed_project': '{actor} moved the task {record} from another project',
      'task.moved': '{actor} moved the task {record}',
    }),
    copiesDeletedDescription: true,
  };

  constructor(private readonly restorer: TaskRestorer) {}
}
