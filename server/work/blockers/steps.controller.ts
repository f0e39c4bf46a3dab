import { Controller, Get, Param, Query } from '@nestjs/common';
import { anyoneSignedIn } from '../../contract/people';
import type { Actor } from '../../platform/access/actor';
import { Allow } from '../../platform/access/allow';
import { CurrentActor } from '../../platform/access/request-context';
import { QueuedByProject } from '../../platform/access/write-target';
import type { Page } from '../../platform/database/select-page';
import { IdParam } from '../../platform/http/common.dto';
import { type One, one, Returns, ReturnsList } from '../../platform/http/responses';
import { WriteRoutes } from '../../platform/routes/record-routes';
import { BlockersReader } from './blockers.reader';
import { CreateStep, Step, StepsQuery, UpdateStep } from './steps.dto';
import { StepsService } from './steps.service';

@Controller('v1/blocker-steps')
@QueuedByProject()
export class StepsController extends WriteRoutes({
  allow: anyoneSignedIn,
  view: Step,
  service: StepsService,
  create: { body: CreateStep, summary: 'Create a step' },
  update: { body: UpdateStep, summary: 'Change the fields sent' },
  remove: { summary: 'Delete a step' },
}) {
  constructor(private readonly reader: BlockersReader) {
    super();
  }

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
}
