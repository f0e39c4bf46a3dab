import { Injectable } from '@nestjs/common';
import { type Day, shiftWeek } from '../../contract/dates';
import { asDay, asList, asWeek, msg } from '../../contract/messages';
import { firstBookedWeek, PLAN_MESSAGES } from '../../contract/planning';
import type { ProjectScope } from '../../contract/projects';
import { ACTIVE_NON_CLIENTS } from '../../people/members/member-sql';
import { Clock } from '../../platform/clock/clock';
import { assertExist } from '../../platform/database/references';
import { allOf, isAnyOf, queryIds, queryValue, sql } from '../../platform/database/sql';
import { insertMany, insertOne, update } from '../../platform/database/writes';
import { conflict } from '../../platform/errors/api-error';
import { changesAsked } from '../../platform/http/expected';
import { assertDateOrder } from '../../platform/http/paging';
import type { Transaction } from '../../platform/unit-of-work/unit-of-work';
import { assertDefined, groupBy, idsOf, isEmpty, pick } from '../../platform/utils/collections';
import { ProjectAccess } from '../../work/projects/project-access';
import { CreditsReader } from '../credits/credits.reader';
import { planEvent } from '../plans/plan.events';
import { lockToPlan } from '../plans/plan.policy';
import { weeksIn } from '../weeks/weeks.dto';
import { AllocationEntity } from './allocation.entity';
import {
  type Allocation,
  Booking,
  BookRange,
  type CopyWeek,
  type SetAllocation,
} from './allocations.dto';
import { allocationsFor } from './allocations.reader';
import { managedBy } from '../../work/projects/project-sql';

const CELL = ['project_id', 'week_time_id', 'member_id'] as const;

const storedHoursOf = ({
  hours,
  is_tentative,
}: SetAllocation | BookRange): Pick<Allocation, 'hours' | 'tentative_hours'> =>
  is_tentative ? { hours: 0, tentative_hours: hours } : { hours, tentative_hours: 0 };

@Injectable()
export class AllocationsService {
  constructor(
    private readonly access: ProjectAccess,
    private readonly credits: CreditsReader,
    private readonly clock: Clock,
  ) {}

  async set(tx: Transaction, input: SetAllocation): Promise<Allocation> {
    const { manager, actor } = tx;
    const { member_id, project_id, week_time_id } = input;
    const project = await this.lock(tx, input, [week_time_id]);

    const empty = { id: crypto.randomUUID(), project_id, week_time_id, member_id, hours: 0 };
    const [cell] = await insertOne(tx, AllocationEntity, empty, {
      onConflict: { on: [...CELL], update: { hours: sql`allocations.hours` } },
      returning: ['id'],
    });
    const { id } = assertDefined(cell);
    const before = await allocationsFor(actor).load(manager, id);
    const changes = changesAsked(before, { ...storedHoursOf(input), expected: input.expected });
    if (isEmpty(changes)) return before;

    await update(tx, AllocationEntity, { id }, changes);
    const name = asList([before.member.name, asWeek(before.week_time_id)], ', ');
    tx.emit({
      ...planEvent('plan.allocated', project, name, member_id),
      before: pick(before, ['hours', 'tentative_hours']),
      after: storedHoursOf(input),
    });
    return allocationsFor(actor).load(manager, id);
  }

  /** Replaces whatever those weeks held. */
  async book(tx: Transaction, input: BookRange): Promise<Booking> {
    const { manager, actor } = tx;
    const { member_id, project_id, start_date, end_date } = input;
    assertDateOrder(input);
    const weeks = weeksIn({ start_date: firstBookedWeek(input), end_date }, start_date);
    const project = await this.lock(tx, input, weeks);

    const hours = storedHoursOf(input);
    const cells = await insertMany(
      tx,
      AllocationEntity,
      weeks.map((week_time_id) => ({
        id: crypto.randomUUID(),
        project_id,
        week_time_id,
        member_id,
        ...hours,
      })),
      { onConflict: { on: [...CELL], update: ['hours', 'tentative_hours'] }, returning: ['id'] },
    );
    const allocations = await allocationsFor(actor).loadAll(manager, idsOf(cells));
    const range = asList([asDay(start_date), asDay(end_date)], ' - ');
    const name = asList([assertDefined(allocations[0]).member.name, range], ', ');
    tx.emit({ ...planEvent('plan.booked', project, name, member_id), after: hours });
    return { allocations, credits: await this.credits.load(manager, project_id) };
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
    const projects = await this.access.lockAll(tx, projectIds);

    const copy = {
      id: sql`gen_random_uuid()`,
      project_id: sql`p.id`,
      week_time_id,
      member_id: sql`a.member_id`,
      hours: sql`a.hours`,
    };
    const copies = await insertOne(tx, AllocationEntity, copy, {
      from: sql`${earlier} AND p.id = ANY(${projectIds}) AND NOT EXISTS (SELECT FROM allocations
        WHERE (project_id, week_time_id, member_id) = (p.id, ${week_time_id}, a.member_id) AND hours + tentative_hours > 0)`,
      onConflict: { on: [...CELL], update: ['hours'] },
      returning: ['project_id', 'member_id'],
    });
    for (const [projectId, own] of groupBy(copies, ({ project_id }) => project_id)) {
      const memberIds = own.map(({ member_id }) => member_id);
      const event = planEvent(
        'plan.copied',
        assertDefined(projects.get(projectId)),
        asWeek(week_time_id),
        ...memberIds,
      );
      tx.emit({ ...event, after: { member_ids: memberIds } });
    }
    return copies.length;
  }

  private async lock(
    tx: Transaction,
    { project_id, member_id, hours, is_tentative }: SetAllocation | BookRange,
    weeks: Day[],
  ): Promise<ProjectScope> {
    const project = await lockToPlan(this.access, tx, project_id);
    await assertExist(tx.manager, {
      // Whoever has left can still be taken off a plan.
      table: hours > 0 ? ACTIVE_NON_CLIENTS : sql`members`,
      ids: [member_id],
      field: 'member_id',
      what: msg('active member or freelancer'),
    });
    if (!is_tentative) return project;

    const begun = await queryValue<Day | null>(
      tx.manager,
      sql`SELECT max(week_time_id) FROM allocations WHERE project_id = ${project_id} AND member_id = ${member_id}
          AND week_time_id = ANY(${weeks}) AND week_time_id <= ${await this.clock.today(tx.manager)} AND hours > 0`,
    );
    if (begun) throw conflict(PLAN_MESSAGES.firmWeekBegun({ week: asWeek(begun) }), 'start_date');
    return project;
  }
}
