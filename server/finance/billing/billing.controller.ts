import { Body, Controller, Delete, Get, Param, Post, Put } from '@nestjs/common';
import { isStaff } from '../../contract/people';
import type { Actor } from '../../platform/access/actor';
import { Allow } from '../../platform/access/allow';
import { CurrentActor } from '../../platform/access/request-context';
import { QueuedByProject } from '../../platform/access/write-target';
import { IdParam } from '../../platform/http/common.dto';
import { type One, one, Returns } from '../../platform/http/responses';
import { type Write, Writes } from '../../platform/unit-of-work/writes.decorator';
import { Billing, BillingPreview, DeleteBilling, SetBilling } from './billing.dto';
import { BillingReader } from './billing.reader';
import { BillingService } from './billing.service';

@Controller('v1/projects/:id/billing')
@QueuedByProject()
export class BillingController {
  constructor(
    private readonly reader: BillingReader,
    private readonly billing: BillingService,
  ) {}

  @Get()
  @Allow(isStaff)
  @Returns(Billing, "A project's currency and dated terms")
  get(@CurrentActor() actor: Actor, @Param() { id }: IdParam): Promise<One<Billing>> {
    return one(this.reader.get(actor, id));
  }

  @Put()
  @Allow(isStaff)
  @Returns(Billing, 'Set its terms from a date. The first ones also make it track time')
  set(
    @Writes() write: Write,
    @Param() { id }: IdParam,
    @Body() input: SetBilling,
  ): Promise<One<Billing>> {
    return one(write((tx) => this.billing.set(tx, id, input)));
  }

  @Post('preview')
  @Allow(isStaff)
  @Returns(
    BillingPreview,
    'What these terms would make of the work that is not yet billed. Stores nothing',
  )
  preview(
    @CurrentActor() actor: Actor,
    @Param() { id }: IdParam,
    @Body() input: SetBilling,
  ): Promise<One<BillingPreview>> {
    return one(this.reader.preview(actor, id, input));
  }

  @Delete()
  @Allow(isStaff)
  @Returns(Billing, 'Delete the terms of a date')
  remove(
    @Writes() write: Write,
    @Param() { id }: IdParam,
    @Body() input: DeleteBilling,
  ): Promise<One<Billing>> {
    return one(write((tx) => this.billing.remove(tx, id, input)));
  }
}
