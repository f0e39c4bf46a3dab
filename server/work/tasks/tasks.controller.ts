import { Body, Controller, Delete, Get, Param, Post, Put, Query } from '@nestjs/common';
import { anyoneSignedIn } from '../../contract/people';
import { TASK_MESSAGES } from '../../contract/tasks';
import type { Actor } from '../../platform/access/actor';
import { Allow } from '../../platform/access/allow';
import { Context, CurrentActor, type RequestContext } from '../../platform/access/request-context';
import type { LongPage } from '../../platform/database/long-page';
import { invalid } from '../../platform/errors/api-error';
import { Done, IdItems, IdParam } from '../../platform/http/common.dto';
import { done, one, type One, Returns, ReturnsList } from '../../platform/http/responses';
import { UnitOfWork } from '../../platform/unit-of-work/unit-of-work';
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
import { Task, TasksSummary } from './task-views.dto';
import { TasksReader } from './tasks.reader';

@Controller('v1/week-goal-tasks')
export class TasksController {
  constructor(
    private readonly unitOfWork: UnitOfWork,
    private readonly reader: TasksReader,
    private readonly creator: TaskCreator,
    private readonly updater: TaskUpdater,
    private readonly bulkUpdater: TaskBulkUpdater,
    private readonly remover: TaskRemover,
  ) {}

  @Get()
  @Allow(anyoneSignedIn)
  @ReturnsList(Task, 'Tasks, in board order unless sorted otherwise')
  list(@CurrentActor() actor: Actor, @Query() filter: TasksQuery): Promise<LongPage<Task>> {
    return this.reader.list(actor, filter);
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

  @Get(':id')
  @Allow(anyoneSignedIn)
  @Returns(Task, 'One task')
  get(@CurrentActor() actor: Actor, @Param() { id }: IdParam): Promise<One<Task>> {
    return one(this.reader.get(actor, id));
  }

  @Post()
  @Allow(anyoneSignedIn)
  @Returns(Task, 'Create a task or a sub-task')
  create(@Context() context: RequestContext, @Body() input: CreateTask): Promise<One<Task>> {
    return one(this.unitOfWork.run(context, (work) => this.creator.create(work, input)));
  }

  @Post('bulk-create')
  @Allow(anyoneSignedIn)
  @ReturnsList(Task, 'Create tasks, all or none')
  async createMany(
    @Context() context: RequestContext,
    @Body() { items }: CreateTasks,
  ): Promise<LongPage<Task>> {
    const saved = await this.unitOfWork.run(context, (work) =>
      this.creator.createMany(work, items),
    );
    return { data: saved, total: saved.length };
  }

  @Put('update-many')
  @Allow(anyoneSignedIn)
  @ReturnsList(Task, 'Change the status, plan or people of tasks, all or none')
  updateMany(
    @Context() context: RequestContext,
    @Body() input: UpdateTasks,
  ): Promise<LongPage<Task>> {
    const saving = this.unitOfWork.run(context, (work) => this.bulkUpdater.updateMany(work, input));
    return this.reader.unabridged(context.actor, saving);
  }

  @Post('delete-many')
  @Allow(anyoneSignedIn)
  @Returns(Done, 'Delete tasks and their sub-tasks, all or none')
  removeMany(@Context() context: RequestContext, @Body() { items }: IdItems): Promise<One<Done>> {
    return done(this.unitOfWork.run(context, (work) => this.remover.remove(work, idsOf(items))));
  }

  @Put(':id')
  @Allow(anyoneSignedIn)
  @Returns(Task, 'Change the fields sent, or place the task with `after_id`')
  update(
    @Context() context: RequestContext,
    @Param() { id }: IdParam,
    @Body() input: UpdateTask,
  ): Promise<One<Task>> {
    return one(this.unitOfWork.run(context, (work) => this.updater.update(work, id, input)));
  }

  @Delete(':id')
  @Allow(anyoneSignedIn)
  @Returns(Done, 'Delete a task and its sub-tasks')
  remove(@Context() context: RequestContext, @Param() { id }: IdParam): Promise<One<Done>> {
    return done(this.unitOfWork.run(context, (work) => this.remover.remove(work, [id])));
  }
}
