import { Body, Controller, Delete, Get, Param, Post, Put, Query } from '@nestjs/common';
import { isStaff } from '../../contract/people';
import type { Actor } from '../../platform/access/actor';
import { Allow } from '../../platform/access/allow';
import { Context, CurrentActor, type RequestContext } from '../../platform/access/request-context';
import type { LongPage } from '../../platform/database/long-page';
import { Done, IdParam } from '../../platform/http/common.dto';
import { done, type One, one, Returns, ReturnsList } from '../../platform/http/responses';
import { UnitOfWork } from '../../platform/unit-of-work/unit-of-work';
import {
  CreateManagementGoal,
  ManagementGoal,
  ManagementGoalsQuery,
  UpdateManagementGoal,
} from './goals.dto';
import { ManagementGoalsReader } from './goals.reader';
import { ManagementGoalsService } from './goals.service';

@Controller('v1/goals')
export class ManagementGoalsController {
  constructor(
    private readonly unitOfWork: UnitOfWork,
    private readonly reader: ManagementGoalsReader,
    private readonly goals: ManagementGoalsService,
  ) {}

  @Get()
  @Allow(isStaff)
  @ReturnsList(ManagementGoal, 'Management goals by due date, unfinished ones first')
  list(
    @CurrentActor() actor: Actor,
    @Query() filter: ManagementGoalsQuery,
  ): Promise<LongPage<ManagementGoal>> {
    return this.reader.list(actor, filter);
  }

  @Get(':id')
  @Allow(isStaff)
  @Returns(ManagementGoal, 'One management goal')
  get(@CurrentActor() actor: Actor, @Param() { id }: IdParam): Promise<One<ManagementGoal>> {
    return one(this.reader.get(actor, id));
  }

  @Post()
  @Allow(isStaff)
  @Returns(ManagementGoal, 'Set a goal for a person, a project or a team')
  create(
    @Context() context: RequestContext,
    @Body() input: CreateManagementGoal,
  ): Promise<One<ManagementGoal>> {
    return one(this.unitOfWork.run(context, (work) => this.goals.create(work, input)));
  }

  @Put(':id')
  @Allow(isStaff)
  @Returns(ManagementGoal, 'Change the fields sent. A new impact type needs its own entity')
  update(
    @Context() context: RequestContext,
    @Param() { id }: IdParam,
    @Body() input: UpdateManagementGoal,
  ): Promise<One<ManagementGoal>> {
    return one(this.unitOfWork.run(context, (work) => this.goals.update(work, id, input)));
  }

  @Delete(':id')
  @Allow(isStaff)
  @Returns(Done, 'Delete a management goal, with its logs')
  remove(@Context() context: RequestContext, @Param() { id }: IdParam): Promise<One<Done>> {
    return done(this.unitOfWork.run(context, (work) => this.goals.remove(work, id)));
  }
}
