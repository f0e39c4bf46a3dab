import { Injectable } from '@nestjs/common';
import { LIMITS } from '../../contract/limits';
import { msg } from '../../contract/messages';
import { DEFAULT_PRIORITY } from '../../contract/priority';
import type { ProjectScope } from '../../contract/projects';
import { authorStamp, type Deletion } from '../../platform/database/record.entity';
import { updateRecord } from '../../platform/database/rows';
import { query, sql } from '../../platform/database/sql';
import { insertMany } from '../../platform/database/writes';
import { checkEach, invalid } from '../../platform/errors/api-error';
import { changesAsked } from '../../platform/http/expected';
import { FIELD_MESSAGES } from '../../platform/errors/field.messages';
import type { Transaction } from '../../platform/unit-of-work/unit-of-work';
import { assertDefined, idsOf, isEmpty } from '../../platform/utils/collections';
import { descriptionFiles } from '../../records/files/file-fields';
import { FileLinks } from '../../records/files/file-links';
import { projectOf } from '../../records/registry/project-records';
import { moveToTrash } from '../../records/trash/move-to-trash';
import { MilestoneEntity } from '../milestones/milestone.entity';
import { ProjectAccess } from '../projects/project-access';
import {
  assertInProject,
  assertStaysInProject,
  projectsOfRecords,
} from '../projects/project-references';
import { assertHasGoals } from '../projects/project-rules';
import { endSeries, type SeriesColumns, withFrequency } from './series';
import { WeekGoalEntity } from './week-goal.entity';
import { goalCreated, goalDeleted, goalUpdated } from './week-goal.events';
import { GOALS } from './week-goal.presenter';
import type { CreateGoal, Goal, UpdateGoal } from './week-goals.dto';

export interface LockedGoal {
  project: ProjectScope;
  goal: Goal;
}

/** Changes goals alone. What also changes their tasks is in `goal-tasks`. */
@Injectable()
export class WeekGoalsService {
  constructor(
    private readonly access: ProjectAccess,
    private readonly files: FileLinks,
  ) {}

  async create(tx: Transaction, input: CreateGoal & Partial<SeriesColumns>): Promise<Goal> {
    return assertDefined((await this.createMany(tx, [input]))[0]);
  }

  async createMany(tx: Transaction, items: CreateGoal[]): Promise<Goal[]> {
    const projects = await this.access.lockAllForWork(
      tx,
      items.map((item) => item.project_id),
    );
    const lastNumbers = await this.lastNumbersIn(tx, [...projects.keys()]);

    const milestones = await projectsOfRecords(
      tx,
      MilestoneEntity,
      items.map((item) => item.milestone_id),
    );

    const rows = checkEach(items, (item) => {
      assertInProject(milestones, item.project_id, 'milestone_id', item.milestone_id);
      assertHasGoals(assertDefined(projects.get(item.project_id)));
      const number = (lastNumbers.get(item.project_id) ?? 0) + 1;
      lastNumbers.set(item.project_id, number);
      const { status = 'TO_DO', priority = DEFAULT_PRIORITY } = item;
      return { ...withFrequency(item), ...authorStamp(tx), number, status, priority };
    });
    await insertMany(tx, WeekGoalEntity, rows);

    await this.files.add(
      tx,
      rows.flatMap((row) => descriptionFiles('goal', row)),
    );

    const goals = await GOALS.loadWhole(tx.manager, idsOf(rows));
    tx.emit(...goals.map(goalCreated));
    return goals;
  }

  async lock(tx: Transaction, id: string): Promise<LockedGoal> {
    const project = await this.access.lockForWork(tx, projectOf(WeekGoalEntity, id), msg('Goal'));
    return { project, goal: await GOALS.load(tx.manager, id) };
  }

  async update(tx: Transaction, { goal: before }: LockedGoal, input: UpdateGoal): Promise<Goal> {
    const changes = changesAsked(before, withFrequency(input, before.repeat_frequency), [
      'description',
    ]);
    if (isEmpty(changes)) return before;
    assertStaysInProject('goal', changes);
    if (changes.name && isLong(changes.name) && !isLong(before.name))
      throw invalid(
        'name',
        FIELD_MESSAGES.tooLong({
          label: msg({ context: 'fieldName', template: 'Name' }),
          max: LIMITS.name,
        }),
      );

    const milestones = await projectsOfRecords(tx, MilestoneEntity, [changes.milestone_id]);
    assertInProject(milestones, before.project_id, 'milestone_id', changes.milestone_id);

    await this.files.replace(tx, descriptionFiles('goal', { ...changes, id: before.id }));
    if ('repeat_frequency' in changes) await endSeries(tx, 'goal', WeekGoalEntity, before);
    await updateRecord(tx, WeekGoalEntity, before.id, changes);
    const after = await GOALS.load(tx.manager, before.id);
    tx.emit(goalUpdated(before, after));
    return after;
  }

  /** For a goal that open work is about to join. */
  async reopen(tx: Transaction, id: string): Promise<void> {
    const locked = await this.lock(tx, id);
    if (locked.goal.status === 'COMPLETED')
      await this.update(tx, locked, { status: 'IN_PROGRESS' });
  }

  /** Its tasks must be given the deletion that this returns. */
  async remove(tx: Transaction, { goal }: LockedGoal): Promise<Deletion> {
    tx.emit(goalDeleted(goal));
    return moveToTrash(tx, WeekGoalEntity, {
      ...goal,
      kind: 'goal',
      total_inside: goal.total_tasks,
    });
  }

  private async lastNumbersIn(
    { manager }: Transaction,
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
