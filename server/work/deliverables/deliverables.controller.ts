import { Body, Controller, Param, Put } from '@nestjs/common';
import { anyoneSignedIn } from '../../contract/people';
import { Allow } from '../../platform/access/allow';
import { QueuedByProject } from '../../platform/access/write-target';
import { IdParam } from '../../platform/http/common.dto';
import { type One, one, Returns } from '../../platform/http/responses';
import { ReadRoutes } from '../../platform/routes/record-routes';
import { type Write, Writes } from '../../platform/unit-of-work/writes.decorator';
import { Deliverable, DeliverablesQuery, DeliverableStep } from './deliverables.dto';
import { DeliverablesReader } from './deliverables.reader';
import { ReviewDeliverable } from './review-deliverable';

/** A deliverable is handed in through its task. */
@Controller('v1/deliverables')
@QueuedByProject()
export class DeliverablesController extends ReadRoutes({
  allow: anyoneSignedIn,
  view: Deliverable,
  reader: DeliverablesReader,
  list: {
    query: DeliverablesQuery,
    summary: 'Deliverables, latest first; for a Client, those that are shared',
  },
  get: { summary: 'One deliverable' },
}) {
  constructor(private readonly review: ReviewDeliverable) {
    super();
  }

  @Put(':id')
  @Allow(anyoneSignedIn)
  @Returns(Deliverable, 'Share it, take it back, accept it, or ask for changes')
  update(
    @Writes() write: Write,
    @Param() { id }: IdParam,
    @Body() step: DeliverableStep,
  ): Promise<One<Deliverable>> {
    return one(write((tx) => this.review.run(tx, id, step)));
  }
}
