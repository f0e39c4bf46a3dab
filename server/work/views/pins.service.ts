import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { LIMITS } from '../../contract/limits';
import { defineMessages, msg } from '../../contract/messages';
import { type Viewer } from '../../contract/people';
import { STREAMS, refreshOf } from '../../contract/realtime';
import { Sql, sql, query } from '../../platform/database/sql';
import { insertOne, deleteFrom } from '../../platform/database/writes';
import { notFound, conflict } from '../../platform/errors/api-error';
import { type Push } from '../../platform/unit-of-work/domain-event';
import type { Transaction } from '../../platform/unit-of-work/unit-of-work';
import { visibleTo } from '../projects/project-sql';
import { PinEntity } from './view.entity';
import { VIEW_TABLES, viewVisibleTo } from './view.policy';
import { Pin } from './views.dto';

const { tooMany } = defineMessages('pin', {
  tooMany: 'You can pin at most {max} projects and views',
});

/** For a FROM clause: the project or the view with this id, if the viewer sees it. */
const targetWithId = (viewer: Viewer, id: Sql | string): Sql => sql`LATERAL (
  SELECT p.id, 'project' AS kind, p.name, p.logo FROM projects p WHERE p.id = ${id} AND ${visibleTo(viewer)}
  UNION ALL
  SELECT v.id, 'view', v.name, NULL FROM ${VIEW_TABLES} WHERE v.id = ${id} AND (${viewVisibleTo(viewer)}) OFFSET 0)`;

@Injectable()
export class PinsService {
  constructor(private readonly manager: EntityManager) {}

  /** One whose target is hidden is kept, and shows again with it. */
  list(viewer: Viewer, manager = this.manager): Promise<Pin[]> {
    return query(
      manager,
      sql`SELECT target.* FROM pins, ${targetWithId(viewer, sql`target_id`)} AS target
          WHERE member_id = ${viewer.id} ORDER BY pins.created_at, target_id`.prepared(),
    );
  }

  async add(tx: Transaction, id: string): Promise<Pin> {
    const { manager, actor } = tx;
    const [pin] = await query<Pin>(
      manager,
      sql`SELECT * FROM ${targetWithId(actor, id)} AS target`,
    );
    if (!pin) throw notFound(msg('Record'));
    const others = (await this.list(actor, manager)).filter((each) => each.id !== id);
    if (others.length >= LIMITS.pins) throw conflict(tooMany({ max: LIMITS.pins }));
    await insertOne(
      tx,
      PinEntity,
      { member_id: actor.id, target_id: id, created_at: tx.now },
      { onConflict: 'skip' },
    );
    tx.push(pinsChanged(actor));
    return pin;
  }

  async remove(tx: Transaction, id: string): Promise<void> {
    const pin = { member_id: tx.actor.id, target_id: id };
    const removed = await deleteFrom(tx, PinEntity, pin, { returning: ['target_id'] });
    if (removed.length === 0) throw notFound(msg('Record'));
    tx.push(pinsChanged(tx.actor));
  }
}

const pinsChanged = ({ id }: Viewer): Push => ({
  streams: [STREAMS.member(id)],
  change: refreshOf('pin'),
});
