import { DELIVERABLE_STATUS_LABELS } from '../../contract/deliverables';
import { defineMessages } from '../../contract/messages';
import { isClient, type Viewer } from '../../contract/people';
import type { EventType } from '../../contract/record-kinds';
import { exists, queryIds, type Rule, type Sql, sql } from '../../platform/database/sql';
import type { StoredEvent } from '../../platform/unit-of-work/domain-event';
import type { SystemTransaction } from '../../platform/unit-of-work/unit-of-work';
import { unlinkFiles } from '../../records/files/file-links';
import { Kind, type RecordKind } from '../../records/registry/kind';
import { DeliverableEntity } from '../tasks/deliverable.entity';
import { IS_SHOWN_TO_CLIENTS } from './deliverable.presenter';

const ofTask = (column: Sql): Sql => sql`(SELECT ${column} FROM tasks WHERE id = r.task_id)`;

const SHOWS_OR_HIDES: EventType[] = [
  'deliverable.submitted',
  'deliverable.shared',
  'deliverable.unshared',
];

@Kind('deliverable')
export class DeliverableKind implements RecordKind {
  readonly entity = DeliverableEntity;
  readonly columns = {
    name: ofTask(sql`name`),
    projectId: ofTask(sql`project_id`),
    followerIds: sql`ARRAY[r.submitted_by]`,
    isLive: ofTask(sql`deleted_at IS NULL`),
  };
  readonly notifications = {
    outdatedBy: ({ type, subject }: StoredEvent) =>
      SHOWS_OR_HIDES.includes(type) ? sql`n.entity_id = ${subject.id}` : undefined,
  };
  readonly log = {
    lines: defineMessages('log', {
      'deliverable.submitted': '{actor} handed in the deliverable {record}',
      'deliverable.unshared': '{actor} stopped sharing the deliverable {record}',
      'deliverable.changes_requested': '{actor} asked for changes to the deliverable {record}',
      'deliverable.shared': '{actor} shared the deliverable {record}',
      'deliverable.accepted': '{actor} accepted the deliverable {record}',
    }),
    labels: defineMessages('logField', {
      feedback: 'Feedback',
    }),
    choices: { status: DELIVERABLE_STATUS_LABELS },
  };

  /** Clients see one only once a lead has shared it. */
  visibleTo(viewer: Viewer, id: Sql): Rule {
    return (
      !isClient(viewer) ||
      sql`NOT ${exists(sql`deliverables d JOIN tasks t ON t.id = d.task_id WHERE d.id = ${id} AND NOT ${IS_SHOWN_TO_CLIENTS}`)}`
    );
  }

  async beforeErase(tx: SystemTransaction, taskIds: string[]): Promise<void> {
    const ids = await queryIds(
      tx.manager,
      sql`SELECT id FROM deliverables WHERE task_id = ANY(${taskIds})`,
    );
    await unlinkFiles(tx, ['deliverable'], ids);
  }
}
