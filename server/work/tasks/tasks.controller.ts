import { Body, Controller, Delete, Get, Param, Post, Put, Query } from '@nestjs/common';
import { anyoneSignedIn } from '../../contract/people';
import { TASK_MESSAGES } from '../../contract/tasks';
import type { Actor } from '../../platform/access/actor';
import { Allow } from '../../platform/access/allow';
import { CurrentActor } from '../../platform/access/request-context';
import { QueuedByProject } from '../../platform/access/write-target';
import type { LongPage } from '../../platform/database/long-page';
import type { Page } from '../../platform/database/select-page';
import { invalid } from '../../platform/errors/api-error';
import { Done, IdItems, IdParam, RecordParam } from '../../platform/http/common.dto';
import { all, done, one, type One, Returns, ReturnsList } from '../../platform/http/responses';
import { ReadRoutes } from '../../platform/routes/record-routes';
import { type GroupWrite, oneByOne } from '../../platform/unit-of-work/project-writes';
import { type Write, Writes } from '../../platform/unit-of-work/writes.decorator';
import { idsOf } from '../../platform/utils/collections';
import { TaskBulkUpdater } from './task-bulk-updater';
import { TaskCreator } from './task-creator';
import {
  CreateTask,
  CreateTasks,
  SummaryQuery,
  TasksQuery,
  UpdateTask,
  UpdateTasks,
} from './task-inputs.dto';
import { TaskRemover } from './task-remover';
import { TaskUpdater } from './task-updater';
import { Task, TaskCard, TasksSummary } from './task-views.dto';
import { TasksReader } from './tasks.reader';

@Controller('v1/week-goal-tasks')
@QueuedByProject()
export class TasksController extends ReadRoutes({
  allow: anyoneSignedIn,
  view: Task,
  reader: TasksReader,
  list: { query: TasksQuery, summary: 'Tasks, in board order unless sorted otherwise' },
  get: { summary: 'One task', param: RecordParam },
}) {
  private readonly createEach: GroupWrite<CreateTask, Task> = (asked) =>
    this.creator.createEach(asked);
  private readonly updateEach = oneByOne((tx, { id, input }: IdParam & { input: UpdateTask }) =>
    this.updater.update(tx, id, input),
  );

  constructor(
    private readonly creator: TaskCreator,
    private readonly updater: TaskUpdater,
    private readonly bulkUpdater: TaskBulkUpdater,
    private readonly remover: TaskRemover,
  ) {
    super();
  }

  @Get('tasks-tab')
  @Allow(anyoneSignedIn)
  @ReturnsList(Task, "One project's tasks; `project_id` is required")
  listOfProject(
    @CurrentActor() actor: Actor,
    @Query() filter: TasksQuery,
  ): Promise<LongPage<Task>> {
    if (!filter.project_id) throw invalid('project_id', TASK_MESSAGES.projectRequired);
    return this.reader.list(actor, filter);
  }

  @Get('cards')
  @Allow(anyoneSignedIn)
  @ReturnsList(TaskCard, 'The same list of tasks, without their descriptions')
  cards(@CurrentActor() actor: Actor, @Query() filter: TasksQuery): Promise<Page<TaskCard>> {
    return this.reader.cards(actor, filter);
  }

  @Get('tasks-summarize/:id')
  @Allow(anyoneSignedIn)
  @Returns(TasksSummary, "Counts of a project's tasks by status")
  summarise(
    @CurrentActor() actor: Actor,
    @Param() { id }: IdParam,
    @Query() filter: SummaryQuery,
  ): Promise<One<TasksSummary>> {
    return one(this.reader.summarise(actor, id, filter));
  }

  @Post()
  @Allow(anyoneSignedIn)
  @Returns(Task, 'Create a task or a sub-task')
  create(@Writes() write: Write, @Body() input: CreateTask): Promise<One<Task>> {
    return one(write.grouped(this.createEach, input));
  }

  @Post('bulk-create')
  @Allow(anyoneSignedIn)
  @ReturnsList(Task, 'Create tasks, all or none')
  createMany(@Writes() write: Write, @Body() { items }: CreateTasks): Promise<LongPage<Task>> {
    return all(write((tx) => this.creator.createMany(tx, items)));
  }

  @Put('update-many')
  @Allow(anyoneSignedIn)
  @ReturnsList(Task, 'Change the status, plan or people of tasks, all or none')
  updateMany(
    @CurrentActor() actor: Actor,
    @Writes() write: Write,
    @Body() input: UpdateTasks,
  ): Promise<LongPage<Task>> {
    const saving = write((tx) => this.bulkUpdater.updateMany(tx, input));
    return this.reader.unabridged(actor, saving);
  }

  @Post('delete-many')
  @Allow(anyoneSignedIn)
  @Returns(Done, 'Delete tasks and their sub-tasks, all or none')
  removeMany(@Writes() write: Write, @Body() { items }: IdItems): Promise<One<Done>> {
    return done(write((tx) => this.remover.remove(tx, idsOf(items))));
  }

  @Put(':id')
  @Allow(anyoneSignedIn)
  @Returns(Task, 'Change the fields sent, or place the task with `after_id`')
  update(
    @Writes() write: Write,
    @Param() { id }: RecordParam,
    @Body() input: UpdateTask,
  ): Promise<One<Task>> {
    return one(write.grouped(this.updateEach, { id, input }));
  }

  @Delete(':id')
  @Allow(anyoneSignedIn)
  @Returns(Done, 'Delete a task and its sub-tasks')
  remove(@Writes() write: Write, @Param() { id }: RecordParam): Promise<One<Done>> {
    return done(write((tx) => this.remover.remove(tx, [id])));
  }
}
