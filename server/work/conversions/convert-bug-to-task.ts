import { Injectable } from '@nestjs/common';
import { withBugSections } from '../../contract/bug-sections';
import { BUG_MESSAGES, TASK_PRIORITY_OF } from '../../contract/bugs';
import type { Day } from '../../contract/dates';
import type { ProjectScope } from '../../contract/projects';
import { deleteFrom, insertOne } from '../../platform/database/writes';
import { invalid } from '../../platform/errors/api-error';
import { assertExpected } from '../../platform/http/expected';
import { normaliseRichText } from '../../platform/rich-text/normalise';
import type { Work } from '../../platform/unit-of-work/unit-of-work';
import { assertDefined, omit, pick, uniqueIds } from '../../platform/utils/collections';
import { FileLinks } from '../../records/files/file-links';
import { projectOf } from '../../records/registry/project-records';
import { progressOfBug } from '../bugs/bug-progress';
import { bugFiles } from '../bugs/bug-rules';
import type { Bug } from '../bugs/bug-views.dto';
import { BugEntity } from '../bugs/bug.entity';
import { BUGS } from '../bugs/bug.presenter';
import { recordProgress } from '../completions/record-progress';
import { GoalTasksService } from '../goal-tasks/goal-tasks.service';
import { ProjectAccess } from '../projects/project-access';
import { workersAmong } from '../projects/project-rules';
import { recountReleaseItems } from '../releases/release-item.events';
import { positionAfter } from '../tasks/task-order';
import { progressOfTask } from '../tasks/task-progress';
import { addAssignees } from '../tasks/task-rows';
import { labelFor, resolvePlan, type TaskPlan, UNPLANNED } from '../tasks/task-rules';
import type { Task } from '../tasks/task-views.dto';
import { TaskEntity } from '../tasks/task.entity';
import { TASKS } from '../tasks/task.presenter';
import { recountGoals } from '../week-goals/week-goal.events';
import { GOALS } from '../week-goals/week-goal.presenter';
import { bugConverted } from './conversion.events';
import type { BugToTask } from './conversions.dto';
import { formerBugOf, keptColumnsOf, loadRestorableTask, relinkAs } from './kept-fields';

@Injectable()
export class ConvertBugToTask {
  constructor(
    private readonly access: ProjectAccess,
    private readonly goalTasks: GoalTasksService,
    private readonly files: FileLinks,
  ) {}

  async run(work: Work, id: string, input: BugToTask): Promise<Task> {
    const { manager } = work;
    const project = await this.access.lockForWork(work, projectOf(BugEntity, id), 'Bug');
    const bug = await BUGS.load(manager, id);
    assertExpected(bug, { expected: input.expected });
    const plan = await this.planOf(work, project, input);
    const description = normaliseRichText(withBugSections(bug.description, bug), 'description');
    const former = await loadRestorableTask(work, id);

    // While the bug still exists, since it proves that the actor may read its files.
    await this.files.replace(
      work,
      bugFiles(id, { description, image_links: [], video_links: [], record_link: null }),
    );
    await deleteFrom(work, BugEntity, { id });
    await insertOne(work, TaskEntity, {
      ...keptColumnsOf(bug, work.now),
      ...pick(bug, ['project_id', 'number']),
      ...plan,
      description,
      created_by: bug.creator_id,
      name: bug.title,
      status: 'TO_DO',
      priority: TASK_PRIORITY_OF[bug.priority],
      label: labelFor(project, project.management_type === 'TASK' ? former?.label : null),
      estimate_hour: bug.estimate_hour || null,
      deadline: deadlineOf(bug, input, assertDefined(plan.week_time_id)),
      position: await positionAfter(work, project.id, null),
      is_deliverable: false,
      ...(former && omit(former, ['label', 'other_member_ids'])),
      former_bug: formerBugOf(bug),
    });
    const memberIds = uniqueIds([bug.member_id, ...(former?.other_member_ids ?? [])]);
    await addAssignees(work, [{ id, member_ids: workersAmong(project, memberIds) }]);
    await relinkAs(work, bug, 'task');

    const task = await TASKS.load(manager, id);
    await recordProgress(work, [{ before: progressOfBug(bug), after: progressOfTask(task) }]);
    work.emit(bugConverted(project, bug, task, !!former));
    await recountGoals(work, [task]);
    await recountReleaseItems(work, [bug]);
    return task;
  }

  private async planOf(work: Work, project: ProjectScope, input: BugToTask): Promise<TaskPlan> {
    const week_goal_id = await this.goalTasks.targetGoalId(work, project, input);
    const [goal] = await GOALS.loadAll(work.manager, uniqueIds([week_goal_id]));
    const wanted = { week_goal_id, week_time_id: input.week_time_id ?? undefined };
    return resolvePlan({ project, status: 'TO_DO', current: UNPLANNED, wanted, goal });
  }
}

function deadlineOf(bug: Bug, { deadline }: BugToTask, monday: Day): Day | null {
  if (deadline === undefined) return bug.deadline < monday ? monday : bug.deadline;
  if (deadline && deadline < monday) throw invalid('deadline', BUG_MESSAGES.deadlineBeforeWeek);
  return deadline;
}
