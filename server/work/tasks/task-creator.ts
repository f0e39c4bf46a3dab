import { Injectable } from '@nestjs/common';
import { DEFAULT_PRIORITY } from '../../contract/priority';
import type { ProjectScope } from '../../contract/projects';
import { frequencyAsked } from '../../contract/recurrence';
import { Config } from '../../platform/config/config';
import { authorStamp } from '../../platform/database/record.entity';
import type { Abridged } from '../../platform/database/rich-record-source';
import { pipelined } from '../../platform/database/transaction';
import { insertMany, type NewRow } from '../../platform/database/writes';
import { checkEach } from '../../platform/errors/api-error';
import { type Asked, oneByOne } from '../../platform/unit-of-work/project-writes';
import type { Transaction } from '../../platform/unit-of-work/unit-of-work';
import {
  assertDefined,
  byId,
  idsOf,
  omit,
  pick,
  uniqueIds,
} from '../../platform/utils/collections';
import { descriptionFiles } from '../../records/files/file-fields';
import { FileLinks } from '../../records/files/file-links';
import { RecordsReader } from '../../records/registry/records.reader';
import { insertBasisOfNew } from '../completions/initial-basis';
import { contextOf, loadStudioDay } from '../completions/change-context';
import { assertWorksIn, ProjectAccess } from '../projects/project-access';
import type { SeriesColumns } from '../week-goals/series';
import { GOALS } from '../week-goals/week-goal.presenter';
import type { Goal } from '../week-goals/week-goals.dto';
import { deliverableChanges } from './deliverable-rules';
import { deliverableSubmitted } from './task-deliverable.events';
import { TaskDeliverables } from './task-deliverables';
import type { CreateTask } from './task-inputs.dto';
import { positionAfter, type NumberAndPosition, takeNumbersAndPositions } from './task-order';
import { progressOfTask, recordTaskProgress } from './task-progress';
import { recountRelatives } from './task-relatives';
import { addAssignees, storeLinks } from './task-rows';
import {
  assertAssignable,
  assertCanHoldSubtask,
  assertFollows,
  assigneesIn,
  completionOf,
  type Followed,
  FOLLOWED_FIELDS,
  labelFor,
  resolvePlan,
  UNPLANNED,
} from './task-rules';
import type { Task } from './task-views.dto';
import { TaskEntity } from './task.entity';
import { taskCreated } from './task.events';
import { TASKS } from './task.presenter';

type Draft = Omit<NewRow<TaskEntity>, keyof NumberAndPosition> &
  Followed &
  Pick<Task, 'parent_id' | 'estimate_hour' | 'repeat_frequency'> & {
    submission?: string;
    tag_ids?: string[];
  };

type NewTask = CreateTask & Partial<SeriesColumns>;

interface Batch {
  asked: Asked<CreateTask>[];
  projects: Map<string, ProjectScope>;
  goals: Map<string, Abridged<Goal>>;
  parents: Map<string, Abridged<Task>>;
  /** Each project's next numbers and places, one for each of its items. */
  slots: Map<string, NumberAndPosition[]>;
}

/** Creates any number of tasks with the same few statements per project. */
@Injectable()
export class TaskCreator {
  constructor(
    private readonly access: ProjectAccess,
    private readonly files: FileLinks,
    private readonly deliverables: TaskDeliverables,
    private readonly records: RecordsReader,
    private readonly config: Config,
  ) {}

  async create(tx: Transaction, input: NewTask): Promise<Task> {
    return assertDefined((await this.createMany(tx, [input], input.after_id))[0]);
  }

  /** For several requests. Those that need nothing but a new row share their statements. */
  async createEach(asked: Asked<CreateTask>[]): Promise<Task[]> {
    if (!asked.every(({ input }) => isPlain(input)))
      return oneByOne((tx, input: CreateTask) => this.create(tx, input))(asked);
    const { tx } = assertDefined(asked[0]);
    const [batch, day] = await pipelined(this.loadBatch(tx, asked), loadStudioDay(tx));
    const rows = this.rowsOf(batch);
    const made = rows.map((row, index) => ({
      created: progressOfTask({
        ...row,
        latest_deadline: row.deadline,
        total_subtasks_est: 0,
        completed_at: null,
      }),
      context: contextOf(assertDefined(asked[index]).tx.actor, day),
    }));
    const [tasks] = await pipelined(this.store(tx, batch, rows), insertBasisOfNew(tx, made));
    emitCreations(batch, tasks);
    return tasks;
  }

  /** `afterId` places the first of them. */
  async createMany(tx: Transaction, items: CreateTask[], afterId?: string | null): Promise<Task[]> {
    const batch = await this.loadBatch(
      tx,
      items.map((input) => ({ tx, input })),
    );
    const rows = this.rowsOf(batch);
    const [first] = rows;
    if (first && afterId !== undefined)
      first.position = await positionAfter(tx, first.project_id, afterId);

    const tasks = await this.store(tx, batch, rows);
    await recordTaskProgress(
      tx,
      tasks.map((task) => ({ after: progressOfTask(task) })),
    );
    emitCreations(batch, tasks);
    return tasks;
  }

  private rowsOf(batch: Batch): (Draft & NumberAndPosition)[] {
    return checkEach(batch.asked, ({ tx, input }) => ({
      ...draftOf(tx, batch, input, this.config),
      ...assertDefined(batch.slots.get(input.project_id)?.shift()),
    }));
  }

  private async loadBatch(tx: Transaction, asked: Asked<CreateTask>[]): Promise<Batch> {
    const items = asked.map(({ input }) => input);
    const idsIn = (field: 'id' | 'project_id' | 'week_goal_id' | 'parent_id'): string[] =>
      uniqueIds(items.map((item) => item[field]));
    const projectIds = idsIn('project_id');
    const slotsIn = async (id: string): Promise<[string, NumberAndPosition[]]> => [
      id,
      await takeNumbersAndPositions(tx, id, items.filter((item) => item.project_id === id).length),
    ];
    const [projects, goals, parents, slots] = await pipelined(
      this.access.lockAllForWork(tx, projectIds),
      GOALS.loadAll(tx.manager, idsIn('week_goal_id')),
      TASKS.loadAll(tx.manager, idsIn('parent_id')),
      pipelined(...projectIds.map(slotsIn)),
      this.records.assertUnusedIds(tx.manager, idsIn('id')),
    );
    for (const { tx: own, input } of asked)
      assertWorksIn(own.actor, projects.get(input.project_id));
    return { asked, projects, goals: byId(goals), parents: byId(parents), slots: new Map(slots) };
  }

  private async store(
    tx: Transaction,
    { projects }: Batch,
    rows: (Draft & NumberAndPosition)[],
  ): Promise<Task[]> {
    const load = (): Promise<Task[]> => TASKS.loadWhole(tx.manager, idsOf(rows));
    const columns = rows.map((row) => omit(row, ['member_ids', 'tag_ids', 'submission']));
    await storeLinks(tx, rows);
    const [, , tasks] = await pipelined(
      insertMany(tx, TaskEntity, columns),
      addAssignees(tx, rows),
      load(),
      ...[...projects.values()].map((project) =>
        recountRelatives(
          tx,
          project,
          rows.filter((row) => row.project_id === project.id),
        ),
      ),
    );
    await this.files.add(
      tx,
      rows.flatMap((row) => descriptionFiles('task', row)),
    );
    for (const { id, submission } of rows)
      if (submission) await this.deliverables.handIn(tx, id, submission);
    return rows.some(({ submission }) => submission) ? load() : tasks;
  }
}

/** A group of longer ones would hold up the event loop. */
const LONGEST_SHARED_DESCRIPTION = 50_000;

/** It has no parent, place, completion, hand-in or file, each of which is judged by its own author. */
const isPlain = (input: CreateTask): boolean =>
  !input.parent_id &&
  input.after_id === undefined &&
  input.status !== 'COMPLETED' &&
  !input.deliverable &&
  (input.description?.length ?? 0) <= LONGEST_SHARED_DESCRIPTION &&
  descriptionFiles('task', { id: '', description: input.description }).every(
    ({ files }) => files.length === 0,
  );

function emitCreations({ asked, projects }: Batch, tasks: Task[]): void {
  for (const [index, task] of tasks.entries()) {
    const { tx } = assertDefined(asked[index]);
    const project = assertDefined(projects.get(task.project_id));
    tx.emit(taskCreated(project, task));
    if (task.deliverable.id) tx.emit(deliverableSubmitted(project, task));
  }
}

function draftOf(tx: Transaction, batch: Batch, item: NewTask, { publicUrl }: Config): Draft {
  const project = assertDefined(batch.projects.get(item.project_id));
  const { status = 'TO_DO', priority = DEFAULT_PRIORITY, is_deliverable = false } = item;
  const { columns, submission } = deliverableChanges({
    changes: { status, is_deliverable },
    sent: item.deliverable,
    publicUrl,
  });
  return {
    ...authorStamp(tx, item.id),
    ...(item.parent_id ? fromParent(project, batch, item) : fromInput(project, batch, item)),
    project_id: project.id,
    parent_id: item.parent_id ?? null,
    release_item_id: item.release_item_id ?? null,
    tag_ids: item.tag_ids?.length ? item.tag_ids : undefined,
    name: item.name,
    description: item.description ?? null,
    estimate_hour: item.estimate_hour ?? null,
    status,
    priority,
    label: labelFor(project, item.label),
    completed_at: completionOf(status, tx.now),
    repeat_frequency: frequencyAsked(item),
    series_id: item.series_id ?? null,
    series_date: item.series_date ?? null,
    is_deliverable,
    deliverable_name: columns.deliverable_name ?? null,
    submission,
  };
}

function fromParent(project: ProjectScope, { parents, asked }: Batch, item: CreateTask): Followed {
  const parent = parents.get(item.parent_id ?? '');
  assertCanHoldSubtask(
    project,
    parent,
    asked.filter(({ input }) => input.parent_id === item.parent_id).length,
  );
  assertFollows(parent, { ...item, member_ids: assigneesIn(item) });
  return pick(parent, FOLLOWED_FIELDS);
}

function fromInput(project: ProjectScope, { goals }: Batch, item: CreateTask): Followed {
  const member_ids = assigneesIn(item) ?? [];
  assertAssignable(project, member_ids);
  const isPlaced = !!(item.week_goal_id ?? item.week_time_id);
  const plan = resolvePlan({
    project,
    status: item.status === 'CANCELLED' && !isPlaced ? 'BACKLOG' : (item.status ?? 'TO_DO'),
    current: UNPLANNED,
    wanted: { week_goal_id: item.week_goal_id, week_time_id: item.week_time_id ?? undefined },
    goal: goals.get(item.week_goal_id ?? ''),
  });
  return { ...plan, member_ids, deadline: item.deadline ?? null };
}
