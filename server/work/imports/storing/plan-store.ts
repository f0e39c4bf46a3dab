import { Injectable } from '@nestjs/common';
import type { ProjectScope } from '../../../contract/projects';
import type { Abridged } from '../../../platform/database/rich-record-source';
import { raiseVersions } from '../../../platform/database/rows';
import { query, sql } from '../../../platform/database/sql';
import type { Work } from '../../../platform/unit-of-work/unit-of-work';
import { chunksOf } from '../../../platform/utils/chunks';
import { assertDefined, byId, idsOf } from '../../../platform/utils/collections';
import { mapInTimeSlices } from '../../../platform/utils/time-slices';
import type { Bug } from '../../bugs/bug-views.dto';
import { bugUpdated } from '../../bugs/bug.events';
import { BUGS } from '../../bugs/bug.presenter';
import { type ProgressChange, progressOfBug, progressOfTask } from '../../completions/progress';
import { recordProgress } from '../../completions/record-progress';
import { redrawReleaseItems } from '../../releases/redraw';
import { followParents } from '../../tasks/follow-parents';
import type { Task } from '../../tasks/task-views.dto';
import { taskUpdated } from '../../tasks/task.events';
import { TasksReader } from '../../tasks/tasks.reader';
import { WeekGoalsService } from '../../week-goals/week-goals.service';
import { onlyLogged } from '../import.events';
import type { ImportedRow } from '../planning/earlier-records';
import type { Addition, Plan, Revision } from '../planning/plan';
import type { Catalogue } from '../reading/catalogue';
import { isBug, type WorkRecord } from '../work-values';
import { applyRevisions } from './apply-revisions';
import { insertAdditions } from './insert-additions';
import { instantsUpTo, provideFeatures, provideGoals, type References } from './references';

/** Gives about a thousand revisions to a chunk. */
const REVISION_SIZE = 1000;

/** Carries out a plan with a few statements for each chunk of its rows, however many rows that is. */
@Injectable()
export class PlanStore {
  constructor(
    private readonly tasks: TasksReader,
    private readonly goals: WeekGoalsService,
  ) {}

  async store(work: Work, project: ProjectScope, plan: Plan, catalogue: Catalogue): Promise<void> {
    const { additions, revisions } = plan;
    const references: References = {
      planOf: await provideGoals(work, this.goals, project.id, plan, catalogue.today),
      featureIdOf: await provideFeatures(work, project.id, plan),
      instantOf: instantsUpTo(work.now, catalogue),
    };
    await applyRevisions(work, revisions, references);
    await insertAdditions(work, project, additions, references);
    for (const rows of chunksOf(plan.importedRows)) await rememberRows(work, project.id, rows);

    const revised = revisions.map(({ record }) => record);
    const tasks = revised.filter((record): record is Abridged<Task> => !isBug(record));
    const bugs = revised.filter(isBug);
    const newSubtasks = additions.filter(({ parentId }) => parentId);
    await followParents(work, idsOf([...newSubtasks, ...tasks.flatMap((task) => task.subtasks)]));
    // A parent shows its sub-tasks, so it gets a new version when they change.
    await raiseVersions(work, sql`tasks`, [
      ...newSubtasks.map(({ parentId }) => parentId),
      ...tasks.map((task) => task.parent_id),
    ]);

    const progress = await mapInTimeSlices(additions, (each) => progressOfAddition(project, each));
    for (const chunk of chunksOf(revisions, () => REVISION_SIZE))
      progress.push(...(await this.log(work, project, chunk)));
    await recordProgress(work, progress, { isImport: true });
    await this.goals.recount(work, [
      ...[...additions, ...revisions].map((each) => references.planOf(each.placement).week_goal_id),
      ...tasks.map((task) => task.week_goal_id),
    ]);
    await redrawReleaseItems(
      work,
      bugs.map((bug) => bug.release_item_id),
    );
  }

  /** Keeps the values that the records had before. */
  private async log(
    work: Work,
    project: ProjectScope,
    revisions: Revision[],
  ): Promise<ProgressChange[]> {
    const ids = revisions.map(({ record }) => record.id);
    const saved = byId<WorkRecord>([
      ...(await this.tasks.loadAll(work.manager, ids)),
      ...(await BUGS.loadAll(work.manager, ids)),
    ]);
    return mapInTimeSlices(revisions, ({ record: before, changes }) => {
      // The file's own text, since the read may have left it out, and a copy would double the memory.
      const after = {
        ...assertDefined(saved.get(before.id)),
        description: changes.description ?? before.description,
      };
      if (isBug(before)) {
        const bug = after as Abridged<Bug>;
        work.emit(onlyLogged(bugUpdated(project, before, bug)));
        return { before: progressOfBug(before), after: progressOfBug(bug) };
      }
      const task = after as Abridged<Task>;
      work.emit(onlyLogged(taskUpdated(project, before, task)));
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

async function rememberRows(work: Work, projectId: string, rows: ImportedRow[]): Promise<void> {
  await query(
    work.manager,
    sql`INSERT INTO imported_rows (project_id, key, record_id, proof, parent_alias, parent_id, baseline)
        SELECT ${projectId}, key, record_id, proof, parent_alias, parent_id, baseline
        FROM jsonb_populate_recordset(NULL::imported_rows, ${JSON.stringify(rows)})
        ON CONFLICT (project_id, key, record_id)
          DO UPDATE SET proof = excluded.proof, baseline = excluded.baseline`,
  );
}
