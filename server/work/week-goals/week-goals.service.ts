import { Injectable } from '@nestjs/common';
import { LIMITS } from '../../contract/limits';
import { DEFAULT_PRIORITY } from '../../contract/priority';
import { creationStamp, type Deletion, revisionStamp } from '../../platform/database/record.entity';
import { query, sql } from '../../platform/database/sql';
import { checkEach, conflict, invalid } from '../../platform/http/api-error';
import { assertExpected } from '../../platform/http/expected';
import { changesTo, isEmpty, known, omit, uniqueIds } from '../../platform/records';
import type { Work } from '../../platform/unit-of-work/unit-of-work';
import { ProjectAccess, type ProjectScope } from '../projects/project-access';
import { WeekGoalEntity } from './week-goal.entity';
import { goalCreated, goalDeleted, goalRecounted, goalUpdated } from './week-goal.events';
import type { CreateGoal, Goal, UpdateGoal } from './week-goals.dto';
import { WeekGoalsReader } from './week-goals.reader';

export interface LockedGoal {
  project: ProjectScope;
  goal: Goal;
}

/** Changes goals alone. What also changes their tasks is in `goal-tasks`. */
@Injectable()
export class WeekGoalsService {
  constructor(
    private readonly access: ProjectAccess,
    private readonly reader: WeekGoalsReader,
  ) {}

  async create(work: Work, input: CreateGoal): Promise<Goal> {
    const [goal] = await this.createMany(work, [input]);
    return known(goal);
  }

  async createMany(work: Work, items: CreateGoal[]): Promise<Goal[]> {
    const projects = await this.access.lockAllForWork(
      work,
      items.map((item) => item.project_id),
    );
    const lastNumbers = await this.lastNumbersIn(work, [...projects.keys()]);

    const rows = checkEach(items, (item) => {
      if (projects.get(item.project_id)?.management_type === 'TASK') {
        throw conflict('This project is managed by tasks, and has no goals', 'project_id');
      }
      const number = (lastNumbers.get(item.project_id) ?? 0) + 1;
      lastNumbers.set(item.project_id, number);
      const { status = 'TO_DO', priority = DEFAULT_PRIORITY } = item;
      return {
        ...item,
        ...creationStamp(work.now),
        created_by: work.actor.id,
        number,
        status,
        priority,
      };
    });
    await work.manager.insert(WeekGoalEntity, rows);

    const goals = await this.reader.loadAll(
      work.manager,
      rows.map(({ id }) => id),
    );
    work.emit(...goals.map(goalCreated));
    return goals;
  }

  async lock(work: Work, id: string): Promise<LockedGoal> {
    const projectId = sql`SELECT project_id FROM week_goals WHERE id = ${id} AND deleted_at IS NULL`;
    const project = await this.access.lockForWork(work, projectId, 'Goal');
    return { project, goal: await this.reader.load(work.manager, id) };
  }

  async update(work: Work, { goal: before }: LockedGoal, input: UpdateGoal): Promise<Goal> {
    assertExpected(before, input, ['description']);
    const changes = changesTo(before, omit(input, ['expected']));
    if (isEmpty(changes)) return before;
    if (changes.project_id) throw invalid('project_id', 'A goal cannot move to another project');
    if (changes.name && isLong(changes.name) && !isLong(before.name)) {
      throw invalid('name', `Name must be at most ${LIMITS.name} characters`);
    }

    await work.manager.update(WeekGoalEntity, before.id, {
      ...changes,
      ...revisionStamp(work.now),
    });
    const after = await this.reader.load(work.manager, before.id);
    work.emit(goalUpdated(before, after));
    return after;
  }

  async remove(work: Work, { goal }: LockedGoal, deletion: Deletion): Promise<void> {
    await work.manager.update(WeekGoalEntity, goal.id, { ...deletion, ...revisionStamp(work.now) });
    work.emit(goalDeleted(goal));
  }

  /** Tells boards of new task counts. The version rises too, or clients would ignore the push. */
  async recount(work: Work, goalIds: (string | null)[]): Promise<void> {
    const ids = uniqueIds(goalIds);
    if (ids.length === 0) return;
    await query(
      work.manager,
      sql`UPDATE week_goals SET version = version + 1 WHERE id = ANY(${ids})`.prepared(),
    );
    work.push(...(await this.reader.loadAll(work.manager, ids)).map(goalRecounted));
  }

  private async lastNumbersIn(
    { manager }: Work,
    projectIds: string[],
  ): Promise<Map<string, number>> {
    const rows = await query<{ project_id: string; last: number }>(
      manager,
      sql`SELECT project_id, max(number) AS last FROM week_goals
          WHERE project_id = ANY(${projectIds}) GROUP BY project_id`,
    );
    return new Map(rows.map(({ project_id, last }) => [project_id, last]));
  }
}

const isLong = (name: string): boolean => [...name].length > LIMITS.name;
