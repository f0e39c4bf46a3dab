import { Injectable } from '@nestjs/common';
import { withBugSections } from '../../contract/bug-sections';
import { BUG_DEFAULTS, BUG_MESSAGES, TASK_PRIORITY_OF } from '../../contract/bugs';
import type { Day } from '../../contract/dates';
import { msg } from '../../contract/messages';
import type { ProjectScope } from '../../contract/projects';
import { TASK_MESSAGES, isCancelled, whyNotABug } from '../../contract/tasks';
import { loadStudioLocale } from '../../people/settings/studio-settings';
import { Clock } from '../../platform/clock/clock';
import { deleteFrom, insertOne, update } from '../../platform/database/writes';
import { conflict, invalid } from '../../platform/errors/api-error';
import { assertExpected } from '../../platform/http/expected';
import { normaliseRichText } from '../../platform/rich-text/normalise';
import type { Transaction } from '../../platform/unit-of-work/unit-of-work';
import { assertDefined, omit, pick, uniqueIds } from '../../platform/utils/collections';
import { FileLinks } from '../../records/files/file-links';
import { projectOf } from '../../records/registry/project-records';
import { progressOfBug } from '../bugs/bug-progress';
import { assertBugChanges, bugFiles, loadBugReferences } from '../bugs/bug-rules';
import type { Bug } from '../bugs/bug-views.dto';
import { BugEntity } from '../bugs/bug.entity';
import { BUGS } from '../bugs/bug.presenter';
import { recordProgress } from '../completions/record-progress';
import { generalFeatureId } from '../features/feature.presenter';
import { GoalTasksService } from '../goal-tasks/goal-tasks.service';
import { ProjectAccess } from '../projects/project-access';
import { contributorsAmong } from '../projects/project-rules';
import { recountReleaseItems } from '../releases/release-item.events';
import { positionAfter } from '../tasks/task-order';
import { progressOfTask } from '../tasks/task-progress';
import { addAssignees } from '../tasks/task-rows';
import { labelFor, resolvePlan, type TaskPlan, UNPLANNED } from '../tasks/task-rules';
import { TaskUpdater } from '../tasks/task-updater';
import type { Task } from '../tasks/task-views.dto';
import { TaskEntity } from '../tasks/task.entity';
import { TASKS } from '../tasks/task.presenter';
import { recountGoals } from '../week-goals/week-goal.events';
import { GOALS } from '../week-goals/week-goal.presenter';
import { bugConverted, taskConverted } from './conversion.events';
import type { BugToTask, TaskToBug } from './conversions.dto';
import {
  formerBugOf,
  keptColumnsOf,
  loadFormerTask,
  loadRestorableBug,
  loadRestorableTask,
  relinkAs,
} from './kept-fields';

@Injectable()
export class ConversionsService {
  constructor(
    private readonly access: ProjectAccess,
    private readonly tasks: TaskUpdater,
    private readonly goalTasks: GoalTasksService,
    private readonly files: FileLinks,
    private readonly clock: Clock,
  ) {}

  async taskToBug(tx: Transaction, id: string, input: TaskToBug): Promise<Bug> {
    const { manager } = tx;
    const { project, task } = await this.tasks.lock(tx, id);
    const obstacle = whyNotABug(task);
    if (obstacle) throw conflict(obstacle);
    assertExpected(task, { expected: input.expected });
    const former = await loadRestorableBug(tx, id);
    const feature_id =
      input.feature_id ?? former?.feature_id ?? (await generalFeatureId(tx, project.id));
    const references = await loadBugReferences(tx, [{ feature_id }]);
    assertBugChanges(tx.actor, project, { feature_id }, references);

    const [member_id = null, ...otherMemberIds] = contributorsAmong(project, task.member_ids);
    const former_task = await loadFormerTask(tx, id, otherMemberIds);

    // Sub-tasks that were deleted earlier stay deleted, as tasks of their own.
    const detached = { parent_id: null, status: 'BACKLOG', completed_at: null } as const;
    await update(tx, TaskEntity, { parent_id: id }, detached);
    await deleteFrom(tx, TaskEntity, { id });
    await insertOne(tx, BugEntity, {
      ...keptColumnsOf(task, tx.now),
      ...pick(task, ['project_id', 'number', 'week_goal_id', 'created_by']),
      ...pick(input, ['severity', 'priority']),
      description: task.description,
      image_links: [],
      video_links: [],
      ...former,
      release_item_id: task.release_item_id ?? former?.release_item_id,
      feature_id,
      member_id,
      former_task,
      title: task.name,
      status: BUG_DEFAULTS.status,
      estimate_hour: task.estimate_hour ?? BUG_DEFAULTS.estimate_hour,
      deadline: task.deadline ?? (await this.clock.today(manager)),
    });
    await relinkAs(tx, task, 'bug');
    if (former) await this.files.replace(tx, bugFiles(id, former));

    const bug = await BUGS.load(manager, id);
    await recordProgress(tx, [{ before: progressOfTask(task), after: progressOfBug(bug) }]);
    tx.emit(taskConverted(project, task, bug, former));
    await recountGoals(tx, [task]);
    await recountReleaseItems(tx, [bug]);
    return bug;
  }

  async bugToTask(tx: Transaction, id: string, input: BugToTask): Promise<Task> {
    const { manager } = tx;
    const project = await this.access.lockForWork(tx, projectOf(BugEntity, id), msg('Bug'));
    const bug = await BUGS.load(manager, id);
    if (isCancelled(bug)) throw conflict(TASK_MESSAGES.cancelledConverted);
    assertExpected(bug, { expected: input.expected });
    const plan = await this.planOf(tx, project, input);
    const { language } = await loadStudioLocale(manager);
    const description = normaliseRichText(
      withBugSections(bug.description, bug, language),
      'description',
    );
    const former = await loadRestorableTask(tx, id);

    // While the bug still exists, since it proves that the actor may read its files.
    await this.files.replace(
      tx,
      bugFiles(id, { description, image_links: [], video_links: [], record_link: null }),
    );
    await deleteFrom(tx, BugEntity, { id });
    await insertOne(tx, TaskEntity, {
      ...keptColumnsOf(bug, tx.now),
      ...pick(bug, ['project_id', 'number', 'release_item_id']),
      ...plan,
      description,
      created_by: bug.creator_id,
      name: bug.title,
      status: 'TO_DO',
      priority: TASK_PRIORITY_OF[bug.priority],
      label: labelFor(project, project.management_type === 'TASK' ? former?.label : null),
      estimate_hour: bug.estimate_hour || null,
      deadline: deadlineOf(bug, input, assertDefined(plan.week_time_id)),
      position: await positionAfter(tx, project.id, null),
      is_deliverable: false,
      ...(former && omit(former, ['label', 'other_member_ids'])),
      former_bug: formerBugOf(bug),
    });
    const memberIds = uniqueIds([bug.member_id, ...(former?.other_member_ids ?? [])]);
    await addAssignees(tx, [{ id, member_ids: contributorsAmong(project, memberIds) }]);
    await relinkAs(tx, bug, 'task');

    const task = await TASKS.load(manager, id);
    await recordProgress(tx, [{ before: progressOfBug(bug), after: progressOfTask(task) }]);
    tx.emit(bugConverted(project, bug, task, !!former));
    await recountGoals(tx, [task]);
    await recountReleaseItems(tx, [bug]);
    return task;
  }

  private async planOf(
    tx: Transaction,
    project: ProjectScope,
    input: BugToTask,
  ): Promise<TaskPlan> {
    const week_goal_id = await this.goalTasks.targetGoalId(tx, project, input);
    const [goal] = await GOALS.loadAll(tx.manager, uniqueIds([week_goal_id]));
    const wanted = { week_goal_id, week_time_id: input.week_time_id ?? undefined };
    return resolvePlan({ project, status: 'TO_DO', current: UNPLANNED, wanted, goal });
  }
}

function deadlineOf(bug: Bug, { deadline }: BugToTask, monday: Day): Day | null {
  if (deadline === undefined) return bug.deadline < monday ? monday : bug.deadline;
  if (deadline && deadline < monday) throw invalid('deadline', BUG_MESSAGES.deadlineBeforeWeek);
  return deadline;
}
