import { Injectable } from '@nestjs/common';
import { shiftWeek } from '../../contract/dates';
import { asList, asWeek, msg } from '../../contract/messages';
import { ACTIVE_NON_CLIENTS } from '../../people/members/member-sql';
import { assertExist } from '../../platform/database/references';
import { allOf, isAnyOf, queryIds, sql } from '../../platform/database/sql';
import { insertOne, update } from '../../platform/database/writes';
import { assertExpected } from '../../platform/http/expected';
import type { Transaction } from '../../platform/unit-of-work/unit-of-work';
import { assertDefined, groupBy } from '../../platform/utils/collections';
import { ProjectAccess } from '../../work/projects/project-access';
import { planEvent } from '../plans/plan.events';
import { lockToPlan } from '../plans/plan.policy';
import { AllocationEntity } from './allocation.entity';
import type { Allocation, CopyWeek, SetAllocation } from './allocations.dto';
import { allocationsFor } from './allocations.reader';
import { managedBy } from '../../work/projects/project-sql';

const CELL = ['project_id', 'week_time_id', 'member_id'] as const;

@Injectable()
export class AllocationsService {
  constructor(private readonly access: ProjectAccess) {}

  async set(tx: Transaction, input: SetAllocation): Promise<Allocation> {
    const { manager, actor } = tx;
    const { member_id, project_id, week_time_id, hours } = input;
    await lockToPlan(this.access, tx, project_id);
    // Whoever has left can still be taken off a plan.
    const table = hours > 0 ? ACTIVE_NON_CLIENTS : sql`members`;
    await assertExist(manager, {
      table,
      ids: [member_id],
      field: 'member_id',
      what: msg('active member or freelancer'),
    });

    const empty = { id: crypto.randomUUID(), project_id, week_time_id, member_id, hours: 0 };
    const [cell] = await insertOne(tx, AllocationEntity, empty, {
      onConflict: { on: [...CELL], update: { hours: sql`allocations.hours` } },
      returning: ['id'],
    });
    const { id } = assertDefined(cell);
    const before = await allocationsFor(actor).load(manager, id);
    assertExpected(before, input);
    if (before.hours === hours) return before;

    await update(tx, AllocationEntity, { id }, { hours });
    const name = asList([before.member.name, asWeek(before.week_time_id)], ', ');
    tx.emit({
      ...planEvent('plan.allocated', project_id, name, member_id),
      before: { hours: before.hours },
      after: { hours },
    });
    return allocationsFor(actor).load(manager, id);
  }

  /** Fills only the empty cells, and only in the projects that the actor may plan. Returns how many. */
  async copyWeek(
    tx: Transaction,
    { week_time_id, project_ids, member_ids }: CopyWeek,
  ): Promise<number> {
    const earlier = sql`allocations a JOIN projects p ON p.id = a.project_id WHERE ${allOf(
      sql`a.week_time_id = ${shiftWeek(week_time_id, -1)} AND a.hours > 0`,
      sql`p.deleted_at IS NULL AND p.status NOT IN ('COMPLETED', 'CLOSE') AND ${managedBy(tx.actor)}`,
      sql`a.member_id IN (SELECT id FROM ${ACTIVE_NON_CLIENTS})`,
      isAnyOf(sql`p.id`, project_ids),
      isAnyOf(sql`a.member_id`, member_ids),
    )}`;
    const projectIds = await queryIds(tx.manager, sql`SELECT DISTINCT p.id FROM ${earlier}`);
    await this.access.lockAll(tx, projectIds);

    const copy = {
      id: sql`gen_random_uuid()`,
      project_id: sql`p.id`,
      week_time_id,
      member_id: sql`a.member_id`,
      hours: sql`a.hours`,
    };
    const copies = await insertOne(tx, AllocationEntity, copy, {
      from: sql`${earlier} AND p.id = ANY(${projectIds}) AND NOT EXISTS (SELECT FROM allocations
        WHERE (project_id, week_time_id, member_id) = (p.id, ${week_time_id}, a.member_id) AND hours > 0)`,
      onConflict: { on: [...CELL], update: ['hours'] },
      returning: ['project_id', 'member_id'],
    });
    for (const [projectId, own] of groupBy(copies, ({ project_id }) => project_id)) {
      const memberIds = own.map(({ member_id }) => member_id);
      const event = planEvent('plan.copied', projectId, asWeek(week_time_id), ...memberIds);
      tx.emit({ ...event, after: { member_ids: memberIds } });
    }
    return copies.length;
  }
}
