import { Body, Controller, Delete, Get, Param, Post, Put, Query } from '@nestjs/common';
import { anyoneSignedIn } from '../../contract/people';
import type { Actor } from '../../platform/access/actor';
import { Allow } from '../../platform/access/allow';
import { Context, CurrentActor, type RequestContext } from '../../platform/access/request-context';
import type { Page } from '../../platform/database/select-page';
import { Done, IdParam } from '../../platform/http/common.dto';
import { done, type One, one, Returns, ReturnsList } from '../../platform/http/responses';
import { UnitOfWork } from '../../platform/unit-of-work/unit-of-work';
import { CreateMilestone, Milestone, MilestonesQuery, UpdateMilestone } from './milestones.dto';
import { MilestonesReader } from './milestones.reader';
import { MilestonesService } from './milestones.service';

@Controller('v1/milestones')
export class MilestonesController {
  constructor(
    private readonly unitOfWork: UnitOfWork,
    private readonly reader: MilestonesReader,
    private readonly milestones: MilestonesService,
  ) {}

  @Get()
  @Allow(anyoneSignedIn)
  @ReturnsList(Milestone, 'Milestones, by due date')
  list(@CurrentActor() actor: Actor, @Query() filter: MilestonesQuery): Promise<Page<Milestone>> {
    return this.reader.list(actor, filter);
  }

  @Get(':id')
  @Allow(anyoneSignedIn)
  @Returns(Milestone, 'One milestone')
  get(@CurrentActor() actor: Actor, @Param() { id }: IdParam): Promise<One<Milestone>> {
    return one(this.reader.get(actor, id));
  }

  @Post()
  @Allow(anyoneSignedIn)
  @Returns(Milestone, 'Create a milestone')
  create(
    @Context() context: RequestContext,
    @Body() input: CreateMilestone,
  ): Promise<One<Milestone>> {
    return one(this.unitOfWork.run(context, (work) => this.milestones.create(work, input)));
  }

  @Put(':id')
  @Allow(anyoneSignedIn)
  @Returns(Milestone, 'Change the fields sent')
  update(
    @Context() context: RequestContext,
    @Param() { id }: IdParam,
    @Body() input: UpdateMilestone,
  ): Promise<One<Milestone>> {
    return one(this.unitOfWork.run(context, (work) => this.milestones.update(work, id, input)));
  }

  @Delete(':id')
  @Allow(anyoneSignedIn)
  @Returns(Done, 'Delete a milestone; its goals stay')
  remove(@Context() context: RequestContext, @Param() { id }: IdParam): Promise<One<Done>> {
    return done(this.unitOfWork.run(context, (work) => this.milestones.remove(work, id)));
  }
}
