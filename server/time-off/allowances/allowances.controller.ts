import { Body, Controller, Get, Post, Put, Query } from '@nestjs/common';
import { decidesTime, isAdmin, worksHere } from '../../contract/people';
import { Settings, UpdateSettings } from '../../people/settings/settings.dto';
import type { Actor } from '../../platform/access/actor';
import { Allow } from '../../platform/access/allow';
import { Context, CurrentActor, type RequestContext } from '../../platform/access/request-context';
import type { Page } from '../../platform/database/select-page';
import { type One, one, Returns, ReturnsList } from '../../platform/http/responses';
import { UnitOfWork } from '../../platform/unit-of-work/unit-of-work';
import { CreateLeaveAdjustment, LeaveAdjustment, LeaveAdjustmentsQuery } from './allowances.dto';
import { AllowancesReader } from './allowances.reader';
import { AllowancesService } from './allowances.service';

@Controller('v1')
export class AllowancesController {
  constructor(
    private readonly unitOfWork: UnitOfWork,
    private readonly reader: AllowancesReader,
    private readonly allowances: AllowancesService,
  ) {}

  @Get('leave-adjustments')
  @Allow(worksHere)
  @ReturnsList(LeaveAdjustment, "The changes to a member's yearly allowance, latest first")
  list(
    @CurrentActor() actor: Actor,
    @Query() filter: LeaveAdjustmentsQuery,
  ): Promise<Page<LeaveAdjustment>> {
    return this.reader.list(actor, filter);
  }

  @Post('leave-adjustments')
  @Allow(decidesTime)
  @Returns(LeaveAdjustment, "Add days to a member's year, or take some away")
  adjust(
    @Context() context: RequestContext,
    @Body() input: CreateLeaveAdjustment,
  ): Promise<One<LeaveAdjustment>> {
    return one(this.unitOfWork.run(context, (work) => this.allowances.adjust(work, input)));
  }

  @Put('settings')
  @Allow(isAdmin)
  @Returns(Settings, "Change the studio's settings; leave in open months is reassessed")
  reviseSettings(
    @Context() context: RequestContext,
    @Body() input: UpdateSettings,
  ): Promise<One<Settings>> {
    return one(this.unitOfWork.run(context, (work) => this.allowances.reviseSettings(work, input)));
  }
}
