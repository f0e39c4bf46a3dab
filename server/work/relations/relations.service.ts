import { Injectable } from '@nestjs/common';
import { type BugStatus, taskStatusOf, bugStatusFor } from '../../contract/bugs';
import { msg } from '../../contract/messages';
import { canWorkInProject, isClosed } from '../../contract/projects';
import { affectedBy } from '../../contract/relations';
import { isCancelled, isClosedWork, type TaskStatus } from '../../contract/tasks';
import { authorStamp } from '../../platform/database/record.entity';
import { sql } from '../../platform/database/sql';
import { insertOne, deleteFrom } from '../../platform/database/writes';
import type { Transaction } from '../../platform/unit-of-work/unit-of-work';
import { assertDefined } from '../../platform/utils/collections';
import { RecordsReader } from '../../records/registry/records.reader';
import { announceUnblocked, lockRelations } from '../blocked-work/unblocking';
import { BugUpdater } from '../bugs/bug-updater';
import { BUGS } from '../bugs/bug.presenter';
import { ProjectAccess, assertWorksIn } from '../projects/project-access';
import { TaskBulkUpdater } from '../tasks/task-bulk-updater';
import { TASKS } from '../tasks/task.presenter';
import { assertCanRelate } from './relation-rules';
import { RelationEntity } from './relation.entity';
import { relationCreated, relationEvent } from './relation.events';
import { RELATIONS } from './relation.presenter';
import { CreateRelation, RelatedRecord, Relation } from './relations.dto';
import { RelationsReader } from './relations.reader';

@Injectable()
export class RelationsService {
  constructor(
    private readonly access: ProjectAccess,
    private readonly reader: RelationsReader,
    private readonly records: RecordsReader,
    private readonly tasks: TaskBulkUpdater,
    private readonly bugs: BugUpdater,
  ) {}

  async create(tx: Transaction, input: CreateRelation): Promise<Relation> {
    const { manager, actor } = tx;
    const [from, to] = await this.lockEnds(tx, input);
    await assertCanRelate(tx, input.type, from, to);
    const isDuplicate = input.type === 'DUPLICATES';
    // Only one whose original is in the trash can be left. Restoring that must not give it two.
    const replaced = isDuplicate
      ? await deleteFrom(
          tx,
          RelationEntity,
          { from_id: from.id, type: 'DUPLICATES' },
          { returning: ['has_cancelled'] },
        )
      : [];
    // Finished work stays finished, and keeps its points.
    const cancels = isDuplicate && !isClosedWork(from);
    const row = {
      ...authorStamp(tx),
      ...input,
      to_project_id: to.project_id,
      has_cancelled: cancels || replaced.some(({ has_cancelled }) => has_cancelled),
    };
    await insertOne(tx, RelationEntity, row);
    if (cancels) await this.setStatus(tx, from, 'CANCELLED', false);

    const relation = await RELATIONS.load(manager, row.id);
    tx.emit(
      relationCreated(relation, (await this.records.find(manager, actor, to.id)).follower_ids),
    );
    return relation;
  }

  async remove(tx: Transaction, id: string): Promise<void> {
    const { manager, actor } = tx;
    await this.lockEnds(tx, await this.reader.get(actor, id, manager));
    const relation = await RELATIONS.load(manager, id);
    const { type, from, to } = relation;
    const [removed] = await deleteFrom(
      tx,
      RelationEntity,
      { id },
      { returning: ['has_cancelled'] },
    );
    tx.emit(relationEvent('relation.deleted', relation));

    if (type === 'BLOCKS' && !isClosedWork(from))
      await announceUnblocked(tx, sql`ARRAY[${to.id}::uuid]`);
    if (!removed?.has_cancelled || !isCancelled(from)) return;
    const { cancelled_from } = await (from.kind === 'task' ? TASKS : BUGS).load(manager, from.id);
    await this.setStatus(tx, from, assertDefined(cancelled_from), true);
  }

  /** Reads them again under the locks, since either may have changed meanwhile. */
  private async lockEnds(
    tx: Transaction,
    { type, from_id, to_id }: CreateRelation,
  ): Promise<[RelatedRecord, RelatedRecord]> {
    const { manager, actor } = tx;
    const read = async (): Promise<[RelatedRecord, RelatedRecord]> => [
      await this.reader.end(actor, from_id, manager),
      await this.reader.end(actor, to_id, manager),
    ];
    const projects = await this.access.lockAll(
      tx,
      (await read()).map(({ project_id }) => project_id),
      msg('Record'),
    );
    await lockRelations(tx);
    const ends = await read();
    const affected = affectedBy(type, ...ends).map(({ project_id }) => projects.get(project_id));
    const own = affected.find(
      (project) => project && canWorkInProject(actor, project) && !isClosed(project),
    );
    assertWorksIn(actor, own ?? affected[0]);
    return ends;
  }

  private async setStatus(
    tx: Transaction,
    { id, kind }: RelatedRecord,
    status: TaskStatus | BugStatus,
    is_undo: boolean,
  ): Promise<void> {
    if (kind === 'task')
      await this.tasks.updateMany(tx, { items: [{ id, status: taskStatusOf(status) }], is_undo });
    else
      await this.bugs.updateMany(tx, [{ id, status: bugStatusFor(taskStatusOf(status)) }], is_undo);
  }
}
