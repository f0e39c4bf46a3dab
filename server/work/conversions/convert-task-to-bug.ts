import { Injectable } from '@nestjs/common';
import { BUG_DEFAULTS } from '../../contract/bugs';
import { whyNotABug } from '../../contract/tasks';
import { Clock } from '../../platform/clock/clock';
import { deleteFrom, insertOne, update } from '../../platform/database/writes';
import { conflict } from '../../platform/errors/api-error';
import { assertExpected } from '../../platform/http/expected';
import type { Work } from '../../platform/unit-of-work/unit-of-work';
import { pick } from '../../platform/utils/collections';
import { FileLinks } from '../../records/files/file-links';
import { progressOfBug } from '../bugs/bug-progress';
import { assertBugChanges, bugFiles, loadBugReferences } from '../bugs/bug-rules';
import type { Bug } from '../bugs/bug-views.dto';
import { BugEntity } from '../bugs/bug.entity';
import { BUGS } from '../bugs/bug.presenter';
import { recordProgress } from '../completions/record-progress';
import { generalFeatureId } from '../features/feature.presenter';
import { workersAmong } from '../projects/project-rules';
import { recountReleaseItems } from '../releases/release-item.events';
import { progressOfTask } from '../tasks/task-progress';
import { TaskUpdater } from '../tasks/task-updater';
import { TaskEntity } from '../tasks/task.entity';
import { recountGoals } from '../week-goals/week-goal.events';
import { taskConverted } from './conversion.events';
import type { TaskToBug } from './conversions.dto';
import { keptColumnsOf, loadFormerTask, loadRestorableBug, relinkAs } from './kept-fields';

@Injectable()
export class ConvertTaskToBug {
  constructor(
    private readonly tasks: TaskUpdater,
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
      input.feature_id ?? former?.feature_id ?? (await generalFeatureId(work, project.id));
    const references = await loadBugReferences(work, [{ feature_id }]);
    assertBugChanges(work.actor, project, { feature_id }, references);

    const [member_id = null, ...otherMemberIds] = workersAmong(project, task.member_ids);
    const former_task = await loadFormerTask(work, id, otherMemberIds);

    // Sub-tasks that were deleted earlier stay deleted, as tasks of their own.
    const detached = { parent_id: null, status: 'BACKLOG', completed_at: null } as const;
    await update(work, TaskEntity, { parent_id: id }, detached);
    await deleteFrom(work, TaskEntity, { id });
    await insertOne(work, BugEntity, {
      ...keptColumnsOf(task, work.now),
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
    await relinkAs(work, task, 'bug');
    if (former) await this.files.replace(work, bugFiles(id, former));

    const bug = await BUGS.load(manager, id);
    await recordProgress(work, [{ before: progressOfTask(task), after: progressOfBug(bug) }]);
    work.emit(taskConverted(project, task, bug, former));
    await recountGoals(work, [task]);
    await recountReleaseItems(work, [bug]);
    return bug;
  }
}
