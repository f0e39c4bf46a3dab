import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import {
  type HandOver,
  HandsOver,
  type Holding,
  type Succession,
} from '../../people/members/hand-over';
import { query, sql } from '../../platform/database/sql';
import type { Transaction } from '../../platform/unit-of-work/unit-of-work';
import { isEmpty, missingFrom, uniqueIds } from '../../platform/utils/collections';
import { hasAssignee } from './kpi-sql';
import { type KpiChanges, KpisService } from './kpis.service';

function kpisHeldBy(
  manager: EntityManager,
  memberId: string,
): Promise<{ id: string; is_owned: boolean; is_assigned: boolean }[]> {
  const isAssigned = hasAssignee(sql`a.member_id = ${memberId}`);
  return query(
    manager,
    sql`SELECT id, owner_id = ${memberId} AS is_owned, ${isAssigned} AS is_assigned FROM kpis k
        WHERE deleted_at IS NULL AND (owner_id = ${memberId} OR ${isAssigned}) ORDER BY id`,
  );
}

/** The successor owns the leaver's KPIs and takes on their targets. Logs and reviews stay the leaver's. */
@HandsOver()
@Injectable()
export class KpiHandOver implements HandOver {
  constructor(private readonly kpis: KpisService) {}

  async holdingsOf(manager: EntityManager, memberId: string): Promise<Holding[]> {
    const held = await kpisHeldBy(manager, memberId);
    const assigned = held.filter(({ is_assigned }) => is_assigned);
    const owned = held.filter(({ is_owned }) => is_owned);
    return [
      { noun: 'KPI target', count: assigned.length, holders: ['Member'] },
      { noun: 'KPI ownership', count: owned.length, holders: ['Member'] },
    ];
  }

  async run(tx: Transaction, { leaver, successor }: Succession): Promise<void> {
    for (const { id } of await kpisHeldBy(tx.manager, leaver.id)) {
      const { kpi, today } = await this.kpis.lock(tx, id);
      const changes: KpiChanges = {};
      if (successor && kpi.owner.id === leaver.id) changes.owner_id = successor.id;
      if (kpi.assignee_ids.includes(leaver.id))
        changes.assignee_ids = uniqueIds([
          ...missingFrom([leaver.id], kpi.assignee_ids),
          successor?.id,
        ]);
      if (!isEmpty(changes)) await this.kpis.applyChanges(tx, kpi, changes, today);
    }
  }
}
