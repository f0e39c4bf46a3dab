import { Body, Controller, Delete, Get, Param, Post, Put, Query } from '@nestjs/common';
import { anyoneSignedIn } from '../../contract/people';
import type { Actor } from '../../platform/access/actor';
import { Allow } from '../../platform/access/allow';
import { Context, CurrentActor, type RequestContext } from '../../platform/access/request-context';
import type { Page } from '../../platform/database/select-page';
import { Done, IdParam } from '../../platform/http/common.dto';
import { done, type One, one, Returns, ReturnsList } from '../../platform/http/responses';
import { UnitOfWork } from '../../platform/unit-of-work/unit-of-work';
import { BlockersReader } from './blockers.reader';
import { CreateStep, Step, StepsQuery, UpdateStep } from './steps.dto';
import { StepsService } from './steps.service';

@Controller('v1/blocker-steps')
export class StepsController {
  constructor(
    private readonly unitOfWork: UnitOfWork,
    private readonly reader: BlockersReader,
    private readonly steps: StepsService,
  ) {}

  @Get()
  @Allow(anyoneSignedIn)
  @ReturnsList(Step, "A blocker's steps, oldest first")
  list(@CurrentActor() actor: Actor, @Query() filter: StepsQuery): Promise<Page<Step>> {
    return this.reader.listSteps(actor, filter);
  }

  @Get(':id')
  @Allow(anyoneSignedIn)
  @Returns(Step, 'One step')
  get(@CurrentActor() actor: Actor, @Param() { id }: IdParam): Promise<One<Step>> {
    return one(this.reader.getStep(actor, id));
  }

  @Post()
  @Allow(anyoneSignedIn)
  @Returns(Step, 'Create a step')
  create(@Context() context: RequestContext, @Body() input: CreateStep): Promise<One<Step>> {
    return one(this.unitOfWork.run(context, (work) => this.steps.create(work, input)));
  }

  @Put(':id')
  @Allow(anyoneSignedIn)
  @Returns(Step, 'Change the fields sent')
  update(
    @Context() context: RequestContext,
    @Param() { id }: IdParam,
    @Body() input: UpdateStep,
  ): Promise<One<Step>> {
    return one(this.unitOfWork.run(context, (work) => this.steps.update(work, id, input)));
  }

  @Delete(':id')
  @Allow(anyoneSignedIn)
  @Returns(Done, 'Delete a step')
  remove(@Context() context: RequestContext, @Param() { id }: IdParam): Promise<One<Done>> {
    return done(this.unitOfWork.run(context, (work) => this.steps.remove(work, id)));
  }
}
