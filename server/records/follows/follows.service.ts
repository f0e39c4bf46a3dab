import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { msg } from '../../contract/messages';
import { type Viewer } from '../../contract/people';
import { STREAMS, refreshOf } from '../../contract/realtime';
import { query, sql, Sql, anyOf, asSql } from '../../platform/database/sql';
import { deleteFrom, insertOne } from '../../platform/database/writes';
import { notFound } from '../../platform/errors/api-error';
import type { Transaction } from '../../platform/unit-of-work/unit-of-work';
import { KindRegistry } from '../registry/kind-registry';
import { RecordsReader } from '../registry/records.reader';
import { FollowEntity } from './follow.entity';
import { Follow, SetFollow } from './follows.dto';

@Injectable()
export class FollowsService {
  constructor(
    private readonly manager: EntityManager,
    private readonly kinds: KindRegistry,
    private readonly records: RecordsReader,
  ) {}

  async get(viewer: Viewer, id: string, manager = this.manager): Promise<Follow> {
    const [follow] = await query<Follow>(
      manager,
      sql`SELECT ${id}::uuid AS id, coalesce(
            (SELECT choice FROM follows WHERE record_id = ${id} AND member_id = ${viewer.id}), 'DEFAULT') AS choice
          WHERE ${this.isFollowable(viewer, sql`${id}::uuid`)}`,
    );
    if (!follow) throw notFound(msg('Record'));
    return follow;
  }

  async set(tx: Transaction, id: string, { choice }: SetFollow): Promise<Follow> {
    await this.get(tx.actor, id, tx.manager);
    const key = { record_id: id, member_id: tx.actor.id };
    if (choice === 'DEFAULT') await deleteFrom(tx, FollowEntity, key);
    else
      await insertOne(
        tx,
        FollowEntity,
        { ...key, choice },
        { onConflict: { on: ['record_id', 'member_id'], update: ['choice'] } },
      );
    tx.push({ streams: [STREAMS.member(tx.actor.id)], change: refreshOf('follow', id) });
    return { id, choice };
  }

  private isFollowable(viewer: Viewer, id: Sql): Sql {
    const others = this.kinds
      .having('notifications')
      .flatMap(([, { notifications }]) => notifications.followableBy?.(viewer, id) ?? []);
    return anyOf([this.records.isVisible(viewer, id), ...others.map(asSql)]);
  }
}
