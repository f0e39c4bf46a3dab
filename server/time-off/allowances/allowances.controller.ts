import { Body, Controller, Get, Post, Query } from '@nestjs/common';
import { decidesTime, worksHere } from '../../contract/people';
import { ChangePreview } from '../../people/dated-changes/change-preview.dto';
import { DatedChanges } from '../../people/dated-changes/dated-changes';
import type { Actor } from '../../platform/access/actor';
import { Allow } from '../../platform/access/allow';
import { Context, CurrentActor, type RequestContext } from '../../platform/access/request-context';
import type { Page } from '../../platform/database/select-page';
import { type One, one, Returns, ReturnsList } from '../../platform/http/responses';
import { type Write, Writes } from '../../platform/unit-of-work/writes.decorator';
import { CreateLeaveAdjustment, LeaveAdjustment, LeaveAdjustmentsQuery } from './allowances.dto';
import { AllowancesService } from './allowances.service';

@Controller('v1')
export class AllowancesController {
  constructor(
    private readonly allowances: AllowancesService,
    private readonly datedChanges: DatedChanges,
  ) {}

  @Get('leave-adjustments')
  @Allow(worksHere)
  @ReturnsList(LeaveAdjustment, "The changes to a member's yearly allowance, latest first")
  list(
    @CurrentActor() actor: Actor,
    @Query() filter: LeaveAdjustmentsQuery,
  ): Promise<Page<LeaveAdjustment>> {
    return this.allowances.list(actor, filter);
  }

  @Post('leave-adjustments')
  @Allow(decidesTime)
  @Returns(LeaveAdjustment, "Add days to a member's year, or take some away")
  adjust(
    @Writes() write: Write,
    @Body() input: CreateLeaveAdjustment,
  ): Promise<One<LeaveAdjustment>> {
    return one(write((tx) => this.allowances.adjust(tx, input)));
  }

  @Post('leave-adjustments/preview')
  @Allow(decidesTime)
  @Returns(ChangePreview, 'What that adjustment would move')
  preview(
    @Context() context: RequestContext,
    @Body() input: CreateLeaveAdjustment,
  ): Promise<One<ChangePreview>> {
    const scope = { memberIds: [input.member_id], from: `${input.year}-01-01` };
    return one(
      this.datedChanges.preview(context, scope, (tx) => this.allowances.adjust(tx, input)),
    );
  }
}
