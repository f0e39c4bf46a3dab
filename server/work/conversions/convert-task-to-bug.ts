import { Injectable } from '@nestjs/common';
import { BUG_DEFAULTS } from '../../contract/bugs';
import { whyNotABug } from '../../contract/tasks';
import { Clock } from '../../platform/clock/clock';
import { query, sql } from '../../platform/database/sql';
import { conflict } from '../../platform/errors/api-error';
import { assertExpected } from '../../platform/http/expected';
import type { Work } from '../../platform/unit-of-work/unit-of-work';
import { pick } from '../../platform/utils/collections';
import { FileLinks } from '../../records/files/file-links';
import { assertBugChanges, bugFiles, loadBugReferences } from '../bugs/bug-rules';
import type { Bug } from '../bugs/bug-views.dto';
import { BugEntity } from '../bugs/bug.entity';
import { BUGS } from '../bugs/bug.presenter';
import { progressOfBug, progressOfTask } from '../completions/progress';
import { recordProgress } from '../completions/record-progress';
import { FeaturesService } from '../features/features.service';
import { workersAmong } from '../projects/project-rules';
import { redrawReleaseItems } from '../releases/redraw';
import { TaskUpdater } from '../tasks/task-updater';
import { TaskEntity } from '../tasks/task.entity';
import { WeekGoalsService } from '../week-goals/week-goals.service';
import { carryOver, stampOf } from './carry-over';
import { taskConverted } from './conversion.events';
import type { TaskToBug } from './conversions.dto';
import { loadRestorableBug } from './former-bug';
import { loadFormerTask } from './former-task';

@Injectable()
export class ConvertTaskToBug {
  constructor(
    private readonly tasks: TaskUpdater,
    private readonly goals: WeekGoalsService,
    private readonly features: FeaturesService,
    private readonly files: FileLinks,
    private readonly clock: Clock,
  ) {}

  async run(work: Work, id: string, input: TaskToBug): Promise<Bug> {
    const { manager } = work;
    const { project, task } = await this.tasks.lock(work, id);
    const obstacle = whyNotABug(task);
    if (obstacle) throw conflict(obstacle);
    assertExpected(task, { expected: input.expected });
    const former = await loadRestorableBug(work, id);
    const feature_id =
      input.feature_id ?? former?.feature_id ?? (await this.features.generalIdOf(work, project.id));
    assertBugChanges(
      work.actor,
      project,
      { feature_id },
      await loadBugReferences(work, [{ feature_id }]),
    );

    const [member_id = null, ...otherMemberIds] = workersAmong(project, task.member_ids);
    const former_task = await loadFormerTask(work, id, otherMemberIds);

    await eraseTask(work, id);
    await manager.insert(BugEntity, {
      ...stampOf(task, work.now),
      ...pick(task, ['project_id', 'number', 'week_goal_id', 'created_by']),
      ...pick(input, ['severity', 'priority']),
      description: task.description,
      image_links: [],
      video_links: [],
      ...former,
      feature_id,
      member_id,
      former_task,
      title: task.name,
      status: BUG_DEFAULTS.status,
      estimate_hour: task.estimate_hour ?? BUG_DEFAULTS.estimate_hour,
      deadline: task.deadline ?? (await this.clock.today(manager)),
    });
    await carryOver(work, task, 'bug');
    if (former) await this.files.replace(work, bugFiles(id, former));

    const bug = await BUGS.load(manager, id);
    await recordProgress(work, [{ before: progressOfTask(task), after: progressOfBug(bug) }]);
    work.emit(taskConverted(project, task, bug, former));
    await this.goals.recount(work, [task.week_goal_id]);
    await redrawReleaseItems(work, [bug.release_item_id]);
    return bug;
  }
}

/** Sub-tasks that were deleted earlier stay deleted, as tasks of their own. */
async function eraseTask({ manager }: Work, id: string): Promise<void> {
  await query(
    manager,
    sql`UPDATE tasks SET parent_id = NULL, status = 'BACKLOG', completed_at = NULL WHERE parent_id = ${id}`,
  );
  await query(manager, sql`DELETE FROM task_assignees WHERE task_id = ${id}`);
  await manager.delete(TaskEntity, id);
}
