import { Body, Controller, Get, Param, Put, Query } from '@nestjs/common';
import { anyoneSignedIn } from '../../contract/people';
import type { Actor } from '../../platform/access/actor';
import { Allow } from '../../platform/access/allow';
import { Context, CurrentActor, type RequestContext } from '../../platform/access/request-context';
import type { Page } from '../../platform/database/select-page';
import { IdParam } from '../../platform/http/common.dto';
import { type One, one, Returns, ReturnsList } from '../../platform/http/responses';
import { UnitOfWork } from '../../platform/unit-of-work/unit-of-work';
import { Deliverable, DeliverablesQuery, DeliverableStep } from './deliverables.dto';
import { DeliverablesReader } from './deliverables.reader';
import { ReviewDeliverable } from './review-deliverable';

/** A deliverable is handed in through its task. */
@Controller('v1/deliverables')
export class DeliverablesController {
  constructor(
    private readonly unitOfWork: UnitOfWork,
    private readonly reader: DeliverablesReader,
    private readonly review: ReviewDeliverable,
  ) {}

  @Get()
  @Allow(anyoneSignedIn)
  @ReturnsList(Deliverable, 'Deliverables, latest first; for a Client, those that are shared')
  list(
    @CurrentActor() actor: Actor,
    @Query() filter: DeliverablesQuery,
  ): Promise<Page<Deliverable>> {
    return this.reader.list(actor, filter);
  }

  @Get(':id')
  @Allow(anyoneSignedIn)
  @Returns(Deliverable, 'One deliverable')
  get(@CurrentActor() actor: Actor, @Param() { id }: IdParam): Promise<One<Deliverable>> {
    return one(this.reader.get(actor, id));
  }

  @Put(':id')
  @Allow(anyoneSignedIn)
  @Returns(Deliverable, 'Share it, take it back, accept it, or ask for changes')
  update(
    @Context() context: RequestContext,
    @Param() { id }: IdParam,
    @Body() step: DeliverableStep,
  ): Promise<One<Deliverable>> {
    return one(this.unitOfWork.run(context, (work) => this.review.run(work, id, step)));
  }
}
