import { Body, Controller, Get, Param, Put, Query } from '@nestjs/common';
import { isClient, isStaff } from '../../contract/people';
import type { Actor } from '../../platform/access/actor';
import { Allow } from '../../platform/access/allow';
import { CurrentActor } from '../../platform/access/request-context';
import { QueuedByProject } from '../../platform/access/write-target';
import type { Page } from '../../platform/database/select-page';
import { IdParam } from '../../platform/http/common.dto';
import { all, type One, one, Returns, ReturnsList } from '../../platform/http/responses';
import { type Write, Writes } from '../../platform/unit-of-work/writes.decorator';
import {
  CreditPreview,
  CreditRule,
  ProjectCredits,
  SetCreditRule,
  SharedCredits,
} from './credits.dto';
import { CreditsReader } from './credits.reader';
import { CreditsService } from './credits.service';

@Controller('v1/projects')
@QueuedByProject()
export class CreditsController {
  constructor(
    private readonly reader: CreditsReader,
    private readonly credits: CreditsService,
  ) {}

  @Get(':id/credits')
  @Allow((viewer) => isStaff(viewer) || isClient(viewer))
  @Returns(
    ProjectCredits,
    'Credits used and left, the weeks that they will last, and what the plan needs',
  )
  get(@CurrentActor() actor: Actor, @Param() { id }: IdParam): Promise<One<ProjectCredits>> {
    return one(this.reader.get(actor, id));
  }

  @Get(':id/credits/preview')
  @Allow(isStaff)
  @Returns(
    CreditPreview,
    'What a choice of allocated or approved hours would make of the credits used',
  )
  preview(
    @CurrentActor() actor: Actor,
    @Param() { id }: IdParam,
    @Query() rule: CreditRule,
  ): Promise<One<CreditPreview>> {
    return one(this.reader.preview(actor, id, rule));
  }

  @Get('shared-credits')
  @Allow(isClient)
  @ReturnsList(SharedCredits, 'The credits of those of my projects that show them to clients')
  shared(@CurrentActor() actor: Actor): Promise<Page<SharedCredits>> {
    return all(this.reader.sharedWith(actor));
  }

  @Put(':id/credits')
  @Allow(isStaff)
  @Returns(ProjectCredits, 'Choose whether allocated or approved hours use its credits')
  setRule(
    @Writes() write: Write,
    @Param() { id }: IdParam,
    @Body() input: SetCreditRule,
  ): Promise<One<ProjectCredits>> {
    return one(write((tx) => this.credits.setRule(tx, id, input)));
  }
}
