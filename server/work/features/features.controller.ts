import { Body, Controller, Delete, Get, Param, Post, Put, Query } from '@nestjs/common';
import { anyoneSignedIn } from '../../contract/people';
import type { Actor } from '../../platform/access/actor';
import { Allow } from '../../platform/access/allow';
import { Context, CurrentActor, type RequestContext } from '../../platform/access/request-context';
import type { Page } from '../../platform/database/select-page';
import { Done, IdParam } from '../../platform/http/common.dto';
import { done, type One, one, Returns, ReturnsList } from '../../platform/http/responses';
import { UnitOfWork } from '../../platform/unit-of-work/unit-of-work';
import { CreateFeature, Feature, FeaturesQuery, UpdateFeature } from './features.dto';
import { FeaturesReader } from './features.reader';
import { FeaturesService } from './features.service';

@Controller('v1/features')
export class FeaturesController {
  constructor(
    private readonly unitOfWork: UnitOfWork,
    private readonly reader: FeaturesReader,
    private readonly features: FeaturesService,
  ) {}

  @Get()
  @Allow(anyoneSignedIn)
  @ReturnsList(Feature, 'The parts of a product that bugs are filed under')
  list(@CurrentActor() actor: Actor, @Query() filter: FeaturesQuery): Promise<Page<Feature>> {
    return this.reader.list(actor, filter);
  }

  @Get(':id')
  @Allow(anyoneSignedIn)
  @Returns(Feature, 'One feature')
  get(@CurrentActor() actor: Actor, @Param() { id }: IdParam): Promise<One<Feature>> {
    return one(this.reader.get(actor, id));
  }

  @Post()
  @Allow(anyoneSignedIn)
  @Returns(Feature, 'Create a feature')
  create(@Context() context: RequestContext, @Body() input: CreateFeature): Promise<One<Feature>> {
    return one(this.unitOfWork.run(context, (work) => this.features.create(work, input)));
  }

  @Put(':id')
  @Allow(anyoneSignedIn)
  @Returns(Feature, 'Change the fields sent')
  update(
    @Context() context: RequestContext,
    @Param() { id }: IdParam,
    @Body() input: UpdateFeature,
  ): Promise<One<Feature>> {
    return one(this.unitOfWork.run(context, (work) => this.features.update(work, id, input)));
  }

  @Delete(':id')
  @Allow(anyoneSignedIn)
  @Returns(Done, 'Delete a feature that has no bugs')
  remove(@Context() context: RequestContext, @Param() { id }: IdParam): Promise<One<Done>> {
    return done(this.unitOfWork.run(context, (work) => this.features.remove(work, id)));
  }
}
