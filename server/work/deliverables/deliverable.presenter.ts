import { deliverableTypeOf } from '../../contract/deliverables';
import { msg } from '../../contract/messages';
import { isClient, type Viewer } from '../../contract/people';
import { personWithId } from '../../platform/access/person';
import { withInstants } from '../../platform/database/instants';
import { RecordSource } from '../../platform/database/record-source';
import type { WithDates } from '../../platform/database/record.entity';
import { allOf, sql, type Sql } from '../../platform/database/sql';
import { attachmentsOf } from '../../records/files/attachment';
import { isHiddenFromClients } from '../client-sight/client-sight';
import { TASK_CODE, TASK_TABLES } from '../tasks/task.presenter';
import type { Deliverable } from './deliverables.dto';

/** Of the deliverable `d` of the task `t`. Renaming the task does not rename what a client accepted. */
export const DELIVERABLE_NAME = sql`coalesce(d.accepted_name, t.deliverable_name, t.name)`;

export const DELIVERABLES = new RecordSource({
  what: msg('Deliverable'),
  id: sql`d.id`,
  columns: sql`d.id, d.version, d.created_at, d.updated_at, d.task_id, d.value, d.status, d.feedback,
    d.submitted_at, d.decided_at, t.project_id, ${DELIVERABLE_NAME} AS name,
    json_build_object('id', t.id, 'name', t.name, 'prefix_code', ${TASK_CODE}) AS task,
    t.status <> 'COMPLETED' AS is_task_open,
    ${attachmentsOf('deliverable', sql`d.id`)} -> 0 AS file,
    ${personWithId(sql`d.submitted_by`)} AS submitted_by,
    ${personWithId(sql`d.decided_by`)} AS decided_by`,
  from: sql`${TASK_TABLES} JOIN deliverables d ON d.task_id = t.id`,
  exists: sql`t.deleted_at IS NULL`,
  present: (row: Omit<WithDates<Deliverable>, 'type'>): Deliverable => ({
    ...withInstants(row),
    type: deliverableTypeOf(row.value),
  }),
});

/** Of the deliverable `d` of the task `t`. It names its task, so it is hidden along with that. */
export const IS_SHOWN_TO_CLIENTS = sql`(d.status <> 'SUBMITTED' AND NOT ${isHiddenFromClients('task', sql`t`)})`;

export const sharedWith = (viewer: Viewer): Sql => allOf(isClient(viewer) && IS_SHOWN_TO_CLIENTS);
