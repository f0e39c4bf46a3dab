import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { PURSUED_STATUSES } from '../../contract/management-goals';
import {
  type HandOver,
  HandsOver,
  type Holding,
  type Succession,
} from '../../people/members/hand-over';
import { queryIds, sql } from '../../platform/database/sql';
import type { Transaction } from '../../platform/unit-of-work/unit-of-work';
import { isEmpty } from '../../platform/utils/collections';
import { GOAL_EXISTS, GOAL_TABLES } from './goal.policy';
import { ManagementGoalsService } from './goals.service';

/** A project's or a team's goals pass with its lead role, so only personal ones count as owned. */
function goalIdsHeldBy(manager: EntityManager, memberId: string): Promise<string[]> {
  return queryIds(
    manager,
    sql`SELECT g.id FROM ${GOAL_TABLES}
        WHERE ${GOAL_EXISTS} AND g.status = ANY(${PURSUED_STATUSES})
          AND (g.assignee_id = ${memberId} OR (g.impact_type = 'PERSONAL' AND g.owner_id = ${memberId}))
        ORDER BY g.id`,
  );
}

/** The successor takes over the goals that are still pursued. Finished ones stay the leaver's. */
@HandsOver()
@Injectable()
export class ManagementGoalHandOver implements HandOver {
  constructor(private readonly goals: ManagementGoalsService) {}

  async holdingsOf(manager: EntityManager, memberId: string): Promise<Holding[]> {
    const held = await goalIdsHeldBy(manager, memberId);
    return [{ noun: 'management goal', count: held.length, holders: ['Member'] }];
  }

  async run(tx: Transaction, { leaver, successor }: Succession): Promise<void> {
    for (const id of await goalIdsHeldBy(tx.manager, leaver.id)) {
      const goal = await this.goals.lock(tx, id);
      const columns = {
        ...(goal.assignee_id === leaver.id && { assignee_id: successor?.id ?? null }),
        ...(successor && goal.owner.id === leaver.id && { owner_id: successor.id }),
      };
      if (!isEmpty(columns)) await this.goals.applyChanges(tx, goal, columns);
    }
  }
}
