import { Body, Controller, Delete, Param, Post, Put } from '@nestjs/common';
import { anyoneSignedIn } from '../../contract/people';
import { Allow } from '../../platform/access/allow';
import { QueuedByProject } from '../../platform/access/write-target';
import { Done, IdParam, RecordParam } from '../../platform/http/common.dto';
import { done, one, type One, Returns } from '../../platform/http/responses';
import { ReadRoutes } from '../../platform/routes/record-routes';
import { type Write, Writes } from '../../platform/unit-of-work/writes.decorator';
import { Task } from '../tasks/task-views.dto';
import { Goal, GoalsQuery, UpdateGoal } from '../week-goals/week-goals.dto';
import { GoalWithTasks, TaskMove } from './goal-tasks.dto';
import { GoalTasksReader } from './goal-tasks.reader';
import { GoalTasksService } from './goal-tasks.service';

@Controller('v1')
@QueuedByProject()
export class GoalTasksController extends ReadRoutes({
  path: 'week-goals',
  allow: anyoneSignedIn,
  view: GoalWithTasks,
  reader: GoalTasksReader,
  list: { query: GoalsQuery, summary: 'Weekly goals, with their tasks' },
  get: { summary: 'One weekly goal, with its tasks' },
}) {
  constructor(private readonly service: GoalTasksService) {
    super();
  }

  @Put('week-goals/:id')
  @Allow(anyoneSignedIn)
  @Returns(Goal, 'Change the fields sent; its tasks follow it to another week')
  update(
    @Writes() write: Write,
    @Param() { id }: IdParam,
    @Body() input: UpdateGoal,
  ): Promise<One<Goal>> {
    return one(write((tx) => this.service.updateGoal(tx, id, input)));
  }

  @Delete('week-goals/:id')
  @Allow(anyoneSignedIn)
  @Returns(Done, 'Delete a weekly goal and its tasks, but for those in the backlog')
  remove(@Writes() write: Write, @Param() { id }: IdParam): Promise<One<Done>> {
    return done(write((tx) => this.service.removeGoal(tx, id)));
  }

  @Post('week-goal-tasks/:id/move')
  @Allow(anyoneSignedIn)
  @Returns(Task, 'Move a task to another week, and to an existing or a new goal')
  move(
    @Writes() write: Write,
    @Param() { id }: RecordParam,
    @Body() move: TaskMove,
  ): Promise<One<Task>> {
    return one(write((tx) => this.service.moveTask(tx, id, move)));
  }
}
