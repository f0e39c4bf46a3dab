import { Injectable } from '@nestjs/common';
import type { ProjectScope } from '../../../contract/projects';
import type { Abridged } from '../../../platform/database/rich-record-source';
import { bumpVersions } from '../../../platform/database/rows';
import { insertMany } from '../../../platform/database/writes';
import type { Transaction } from '../../../platform/unit-of-work/unit-of-work';
import { chunksOf } from '../../../platform/utils/chunks';
import { assertDefined, byId, idsOf } from '../../../platform/utils/collections';
import { mapInTimeSlices } from '../../../platform/utils/time-slices';
import { progressOfBug } from '../../bugs/bug-progress';
import type { Bug } from '../../bugs/bug-views.dto';
import { bugUpdated } from '../../bugs/bug.events';
import { BUGS } from '../../bugs/bug.presenter';
import type { ProgressChange } from '../../completions/progress';
import { recountReleaseItems } from '../../releases/release-item.events';
import { progressOfTask, recordTaskProgress } from '../../tasks/task-progress';
import { followParents } from '../../tasks/task-relatives';
import type { Task } from '../../tasks/task-views.dto';
import { TaskEntity } from '../../tasks/task.entity';
import { taskUpdated } from '../../tasks/task.events';
import { TASKS } from '../../tasks/task.presenter';
import { recountGoals } from '../../week-goals/week-goal.events';
import { WeekGoalsService } from '../../week-goals/week-goals.service';
import { onlyLogged } from '../import.events';
import { ImportedRowEntity } from '../imported-row.entity';
import type { ImportedRow } from '../planning/earlier-records';
import type { Addition, Plan, RecordUpdate } from '../planning/plan';
import type { Lookups } from '../reading/lookups';
import { isBug, type WorkRecord } from '../work-values';
import { instantsUpTo, provideFeatures, provideGoals, type References } from './references';
import { applyUpdates, insertAdditions } from './store-records';

/** Gives about a thousand updates to a chunk. */
const UPDATE_SIZE = 1000;

/** Carries out a plan with a few statements for each chunk of its rows, however many rows that is. */
@Injectable()
export class PlanStore {
  constructor(private readonly goals: WeekGoalsService) {}

  async store(tx: Transaction, project: ProjectScope, plan: Plan, lookups: Lookups): Promise<void> {
    const { additions, updates } = plan;
    const references: References = {
      planOf: await provideGoals(tx, this.goals, project.id, plan, lookups.today),
      featureIdOf: await provideFeatures(tx, project.id, plan),
      instantOf: instantsUpTo(tx.now, lookups),
    };
    await applyUpdates(tx, updates, references);
    await insertAdditions(tx, project, additions, references);
    for (const rows of chunksOf(plan.importedRows)) await rememberRows(tx, project.id, rows);

    const updated = updates.map(({ record }) => record);
    const tasks = updated.filter((record): record is Abridged<Task> => !isBug(record));
    const bugs = updated.filter(isBug);
    const newSubtasks = additions.filter(({ parentId }) => parentId);
    await followParents(tx, idsOf([...newSubtasks, ...tasks.flatMap((task) => task.subtasks)]));
    // A parent shows its sub-tasks, so it gets a new version when they change.
    await bumpVersions(tx, TaskEntity, [
      ...newSubtasks.map(({ parentId }) => parentId),
      ...tasks.map((task) => task.parent_id),
    ]);

    const progress = await mapInTimeSlices(additions, (each) => progressOfAddition(project, each));
    for (const chunk of chunksOf(updates, () => UPDATE_SIZE))
      progress.push(...(await this.log(tx, project, chunk)));
    await recordTaskProgress(tx, progress, { isImport: true });
    await recountGoals(tx, [
      ...[...additions, ...updates].map((each) => references.planOf(each.placement)),
      ...tasks,
    ]);
    await recountReleaseItems(tx, bugs);
  }

  /** Keeps the values that the records had before. */
  private async log(
    tx: Transaction,
    project: ProjectScope,
    updates: RecordUpdate[],
  ): Promise<ProgressChange[]> {
    const ids = updates.map(({ record }) => record.id);
    const saved = byId<WorkRecord>([
      ...(await TASKS.loadAll(tx.manager, ids)),
      ...(await BUGS.loadAll(tx.manager, ids)),
    ]);
    return mapInTimeSlices(updates, ({ record: before, changes }) => {
      // The file's own text, since the read may have left it out, and a copy would double the memory.
      const after = {
        ...assertDefined(saved.get(before.id)),
        description: changes.description ?? before.description,
      };
      if (isBug(before)) {
        const bug = after as Abridged<Bug>;
        tx.emit(onlyLogged(bugUpdated(project, before, bug)));
        return { before: progressOfBug(before), after: progressOfBug(bug) };
      }
      const task = after as Abridged<Task>;
      tx.emit(onlyLogged(taskUpdated(project, before, task)));
      return { before: progressOfTask(before), after: progressOfTask(task) };
    });
  }
}

/** As open work: what a file brings as finished has missed nothing, and earns nothing. */
const progressOfAddition = (
  project: ProjectScope,
  { id, kind, parentId, values }: Addition,
): ProgressChange => ({
  after: {
    id,
    kind: kind === 'bug' ? 'bug' : 'task',
    projectId: project.id,
    parentId,
    isDone: false,
    isReadyToTest: false,
    isDeleted: false,
    isCancelled: values.status === 'CANCELLED',
    isInBacklog: values.status === 'BACKLOG',
    deadline: values.deadline,
    latestDeadline: null,
    week: null,
    estimate: values.estimate_hour,
    hours: values.estimate_hour ?? 0,
    memberIds: values.member_ids,
    frequency: null,
    finishedAt: null,
    finishedBy: null,
  },
});

async function rememberRows(
  tx: Transaction,
  project_id: string,
  imported: ImportedRow[],
): Promise<void> {
  const rows = imported.map((row) => ({ ...row, project_id }));
  await insertMany(tx, ImportedRowEntity, rows, {
    onConflict: { on: ['project_id', 'key', 'record_id'], update: ['proof', 'baseline'] },
  });
}
