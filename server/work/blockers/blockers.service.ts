import { Injectable } from '@nestjs/common';
import type { ProjectScope } from '../../contract/projects';
import { Clock } from '../../platform/clock/clock';
import { authorStamp } from '../../platform/database/record.entity';
import { assertInProject, projectsOfRecords } from '../../platform/database/references';
import { raiseVersions, softDelete, updateRecord } from '../../platform/database/rows';
import { sql } from '../../platform/database/sql';
import { changesAsked } from '../../platform/http/expected';
import { upsertOf } from '../../platform/unit-of-work/pushes';
import type { Work } from '../../platform/unit-of-work/unit-of-work';
import { isEmpty } from '../../platform/utils/collections';
import { descriptionFiles } from '../../records/files/file-fields';
import { FileLinks } from '../../records/files/file-links';
import { projectOf } from '../../records/registry/project-records';
import { pushInProject } from '../../records/registry/record-events';
import { moveToTrash } from '../../records/trash/move-to-trash';
import { ProjectAccess } from '../projects/project-access';
import { assertStays } from '../projects/project-rules';
import { WeekGoalsService } from '../week-goals/week-goals.service';
import { BlockerEntity, StepEntity } from './blocker.entity';
import { blockerCreated, blockerDeleted, blockerUpdated } from './blocker.events';
import { BLOCKERS } from './blocker.presenter';
import type { Blocker, CreateBlocker, UpdateBlocker } from './blockers.dto';

@Injectable()
export class BlockersService {
  constructor(
    private readonly access: ProjectAccess,
    private readonly goals: WeekGoalsService,
    private readonly files: FileLinks,
    private readonly clock: Clock,
  ) {}

  async create(work: Work, input: CreateBlocker): Promise<Blocker> {
    const project = await this.access.lockForWork(work, input.project_id);
    await assertGoalIn(work, project, input.week_goal_id);
    const stamp = authorStamp(work);
    await work.manager.insert(BlockerEntity, {
      ...input,
      ...stamp,
      status: '10CREATED',
      expected_solve_date: input.expected_solve_date ?? (await this.clock.today(work.manager)),
    });
    await this.files.add(work, descriptionFiles('blocker', { ...input, id: stamp.id }));

    const blocker = await BLOCKERS.load(work.manager, stamp.id);
    work.emit(blockerCreated(project, blocker));
    await this.goals.recount(work, [blocker.week_goal_id]);
    return blocker;
  }

  async update(work: Work, id: string, input: UpdateBlocker): Promise<Blocker> {
    const { project, blocker: before } = await this.lock(work, id);
    const changes = changesAsked(before, input, ['description']);
    if (isEmpty(changes)) return before;
    assertStays('blocker', changes);
    await assertGoalIn(work, project, changes.week_goal_id);
    await this.files.replace(work, descriptionFiles('blocker', { ...changes, id }));
    await updateRecord(work, BlockerEntity, id, changes);

    const after = await BLOCKERS.load(work.manager, id);
    work.emit(blockerUpdated(project, before, after));
    await this.goals.recount(work, [before.week_goal_id, after.week_goal_id]);
    return after;
  }

  /** Its steps go with it. */
  async remove(work: Work, id: string): Promise<void> {
    const { project, blocker } = await this.lock(work, id);
    const deletion = await moveToTrash(work, BlockerEntity, {
      ...blocker,
      kind: 'blocker',
      total_inside: blocker.total_steps,
    });
    await softDelete(work, StepEntity, { blocker_id: id }, deletion);

    work.emit(blockerDeleted(project, blocker));
    await this.goals.recount(work, [blocker.week_goal_id]);
  }

  async lock(work: Work, id: string): Promise<{ project: ProjectScope; blocker: Blocker }> {
    const project = await this.access.lockForWork(work, projectOf(BlockerEntity, id), 'Blocker');
    return { project, blocker: await BLOCKERS.load(work.manager, id) };
  }

  /** Pushes the blocker again, for lists that show its number of steps. */
  async redraw(work: Work, id: string): Promise<void> {
    await raiseVersions(work, sql`blockers`, [id]);
    const blocker = await BLOCKERS.load(work.manager, id);
    work.push(pushInProject(blocker.project_id, upsertOf('blocker', blocker, blocker)));
  }
}

async function assertGoalIn(
  { manager }: Work,
  project: ProjectScope,
  id: string | null | undefined,
): Promise<void> {
  assertInProject(
    await projectsOfRecords(manager, sql`week_goals`, [id]),
    project.id,
    'week_goal_id',
    id,
  );
}
