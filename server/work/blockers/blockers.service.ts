import { Injectable } from '@nestjs/common';
import { msg } from '../../contract/messages';
import type { ProjectScope } from '../../contract/projects';
import { Clock } from '../../platform/clock/clock';
import { authorStamp } from '../../platform/database/record.entity';
import { softDelete, updateRecord } from '../../platform/database/rows';
import { insertOne } from '../../platform/database/writes';
import { changesAsked } from '../../platform/http/expected';
import type { Transaction } from '../../platform/unit-of-work/unit-of-work';
import { isEmpty } from '../../platform/utils/collections';
import { descriptionFiles } from '../../records/files/file-fields';
import { FileLinks } from '../../records/files/file-links';
import { projectOf } from '../../records/registry/project-records';
import { moveToTrash } from '../../records/trash/move-to-trash';
import { ProjectAccess } from '../projects/project-access';
import {
  assertInProject,
  assertStaysInProject,
  projectsOfRecords,
} from '../projects/project-references';
import { WeekGoalEntity } from '../week-goals/week-goal.entity';
import { recountGoals } from '../week-goals/week-goal.events';
import { BlockerEntity, StepEntity } from './blocker.entity';
import { blockerCreated, blockerDeleted, blockerUpdated } from './blocker.events';
import { BLOCKERS } from './blocker.presenter';
import type { Blocker, CreateBlocker, UpdateBlocker } from './blockers.dto';
import { announceGoalUnblocked } from '../blocked-work/unblocking';

/** Whoever works in a project may change any of its blockers. `lockForWork` checks that. */
@Injectable()
export class BlockersService {
  constructor(
    private readonly access: ProjectAccess,
    private readonly files: FileLinks,
    private readonly clock: Clock,
  ) {}

  async create(tx: Transaction, input: CreateBlocker): Promise<Blocker> {
    const project = await this.access.lockForWork(tx, input.project_id);
    await assertGoalIn(tx, project, input.week_goal_id);
    const id = crypto.randomUUID();
    await insertOne(tx, BlockerEntity, {
      ...input,
      ...authorStamp(tx, id),
      status: '10CREATED',
      expected_solve_date: input.expected_solve_date ?? (await this.clock.today(tx.manager)),
    });
    await this.files.add(tx, descriptionFiles('blocker', { ...input, id }));

    const blocker = await BLOCKERS.load(tx.manager, id);
    tx.emit(blockerCreated(project, blocker));
    await recountGoals(tx, [blocker]);
    return blocker;
  }

  update(tx: Transaction, id: string, input: UpdateBlocker): Promise<Blocker> {
    return this.change(tx, id, input, { isCarried: false });
  }

  /** Its goal's tasks are about to follow it, so nobody is told that they are free. */
  async carry(tx: Transaction, id: string, week_goal_id: string): Promise<void> {
    await this.change(tx, id, { week_goal_id }, { isCarried: true });
  }

  private async change(
    tx: Transaction,
    id: string,
    input: UpdateBlocker,
    { isCarried }: { isCarried: boolean },
  ): Promise<Blocker> {
    const { project, blocker: before } = await this.lock(tx, id);
    const changes = changesAsked(before, input, ['description']);
    if (isEmpty(changes)) return before;
    assertStaysInProject('blocker', changes);
    await assertGoalIn(tx, project, changes.week_goal_id);
    await this.files.replace(tx, descriptionFiles('blocker', { ...changes, id }));
    await updateRecord(tx, BlockerEntity, id, changes);

    const after = await BLOCKERS.load(tx.manager, id);
    tx.emit(blockerUpdated(project, before, after));
    await recountGoals(tx, [before, after]);
    const goalId = blockedGoalOf(before);
    if (goalId && goalId !== blockedGoalOf(after) && !isCarried)
      await announceGoalUnblocked(tx, goalId);
    return after;
  }

  /** Its steps go with it. */
  async remove(tx: Transaction, id: string): Promise<void> {
    const { project, blocker } = await this.lock(tx, id);
    const deletion = await moveToTrash(tx, BlockerEntity, {
      ...blocker,
      kind: 'blocker',
      total_inside: blocker.total_steps,
    });
    await softDelete(tx, StepEntity, { blocker_id: id }, deletion);

    tx.emit(blockerDeleted(project, blocker));
    await recountGoals(tx, [blocker]);
    const goalId = blockedGoalOf(blocker);
    if (goalId) await announceGoalUnblocked(tx, goalId);
  }

  async lock(tx: Transaction, id: string): Promise<{ project: ProjectScope; blocker: Blocker }> {
    const project = await this.access.lockForWork(tx, projectOf(BlockerEntity, id), msg('Blocker'));
    return { project, blocker: await BLOCKERS.load(tx.manager, id) };
  }
}

const blockedGoalOf = ({ status, week_goal_id }: Blocker): string | null =>
  status === '30COMPLETED' ? null : week_goal_id;

async function assertGoalIn(
  tx: Transaction,
  project: ProjectScope,
  id?: string | null,
): Promise<void> {
  const goals = await projectsOfRecords(tx, WeekGoalEntity, [id]);
  assertInProject(goals, project.id, 'week_goal_id', id);
}
