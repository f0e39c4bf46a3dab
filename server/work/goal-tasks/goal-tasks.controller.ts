import { Body, Controller, Delete, Get, Param, Post, Put, Query } from '@nestjs/common';
import { anyoneSignedIn } from '../../contract/people';
import type { Actor } from '../../platform/access/actor';
import { Allow } from '../../platform/access/allow';
import { Context, CurrentActor, type RequestContext } from '../../platform/access/request-context';
import type { LongPage } from '../../platform/database/long-page';
import { Done, IdParam } from '../../platform/http/common.dto';
import { done, one, type One, Returns, ReturnsList } from '../../platform/http/responses';
import { UnitOfWork } from '../../platform/unit-of-work/unit-of-work';
import { Task } from '../tasks/task-views.dto';
import { Goal, GoalsQuery, UpdateGoal } from '../week-goals/week-goals.dto';
import { GoalWithTasks, TaskMove } from './goal-tasks.dto';
import { type GoalAndTasks, GoalTasksReader } from './goal-tasks.reader';
import { GoalTasksService } from './goal-tasks.service';

@Controller('v1')
export class GoalTasksController {
  constructor(
    private readonly unitOfWork: UnitOfWork,
    private readonly reader: GoalTasksReader,
    private readonly service: GoalTasksService,
  ) {}

  @Get('week-goals')
  @Allow(anyoneSignedIn)
  @ReturnsList(GoalWithTasks, 'Weekly goals, with their tasks')
  list(@CurrentActor() actor: Actor, @Query() filter: GoalsQuery): Promise<LongPage<GoalAndTasks>> {
    return this.reader.list(actor, filter);
  }

  @Get('week-goals/:id')
  @Allow(anyoneSignedIn)
  @Returns(GoalWithTasks, 'One weekly goal, with its tasks')
  get(@CurrentActor() actor: Actor, @Param() { id }: IdParam): Promise<One<GoalAndTasks>> {
    return one(this.reader.get(actor, id));
  }

  @Put('week-goals/:id')
  @Allow(anyoneSignedIn)
  @Returns(Goal, 'Change the fields sent; its tasks follow it to another week')
  update(
    @Context() context: RequestContext,
    @Param() { id }: IdParam,
    @Body() input: UpdateGoal,
  ): Promise<One<Goal>> {
    return one(this.unitOfWork.run(context, (work) => this.service.updateGoal(work, id, input)));
  }

  @Delete('week-goals/:id')
  @Allow(anyoneSignedIn)
  @Returns(Done, 'Delete a weekly goal and its tasks, but for those in the backlog')
  remove(@Context() context: RequestContext, @Param() { id }: IdParam): Promise<One<Done>> {
    return done(this.unitOfWork.run(context, (work) => this.service.removeGoal(work, id)));
  }

  @Post('week-goal-tasks/:id/move')
  @Allow(anyoneSignedIn)
  @Returns(Task, 'Move a task to another week, and to an existing or a new goal')
  move(
    @Context() context: RequestContext,
    @Param() { id }: IdParam,
    @Body() move: TaskMove,
  ): Promise<One<Task>> {
    return one(this.unitOfWork.run(context, (work) => this.service.moveTask(work, id, move)));
  }
}
