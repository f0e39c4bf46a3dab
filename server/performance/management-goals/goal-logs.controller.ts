import { Body, Controller, Delete, Get, Param, Post, Put, Query } from '@nestjs/common';
import { isStaff } from '../../contract/people';
import type { Actor } from '../../platform/access/actor';
import { Allow } from '../../platform/access/allow';
import { Context, CurrentActor, type RequestContext } from '../../platform/access/request-context';
import type { LongPage } from '../../platform/database/long-page';
import { Done, IdParam } from '../../platform/http/common.dto';
import { done, type One, one, Returns, ReturnsList } from '../../platform/http/responses';
import { UnitOfWork } from '../../platform/unit-of-work/unit-of-work';
import { GoalLogsService } from './goal-logs.service';
import { CreateGoalLog, GoalLog, GoalLogsQuery, UpdateGoalLog } from './goals.dto';
import { ManagementGoalsReader } from './goals.reader';

@Controller('v1/goal-logs')
export class GoalLogsController {
  constructor(
    private readonly unitOfWork: UnitOfWork,
    private readonly reader: ManagementGoalsReader,
    private readonly logs: GoalLogsService,
  ) {}

  @Get()
  @Allow(isStaff)
  @ReturnsList(GoalLog, 'Progress logs, latest first by default')
  list(@CurrentActor() actor: Actor, @Query() filter: GoalLogsQuery): Promise<LongPage<GoalLog>> {
    return this.reader.logs(actor, filter);
  }

  @Get(':id')
  @Allow(isStaff)
  @Returns(GoalLog, 'One progress log')
  get(@CurrentActor() actor: Actor, @Param() { id }: IdParam): Promise<One<GoalLog>> {
    return one(this.reader.log(actor, id));
  }

  @Post()
  @Allow(isStaff)
  @Returns(GoalLog, 'Log progress on a goal')
  create(@Context() context: RequestContext, @Body() input: CreateGoalLog): Promise<One<GoalLog>> {
    return one(this.unitOfWork.run(context, (work) => this.logs.create(work, input)));
  }

  @Put(':id')
  @Allow(isStaff)
  @Returns(GoalLog, "Edit one's own progress log")
  update(
    @Context() context: RequestContext,
    @Param() { id }: IdParam,
    @Body() input: UpdateGoalLog,
  ): Promise<One<GoalLog>> {
    return one(this.unitOfWork.run(context, (work) => this.logs.update(work, id, input)));
  }

  @Delete(':id')
  @Allow(isStaff)
  @Returns(Done, 'Delete a progress log')
  remove(@Context() context: RequestContext, @Param() { id }: IdParam): Promise<One<Done>> {
    return done(this.unitOfWork.run(context, (work) => this.logs.remove(work, id)));
  }
}
