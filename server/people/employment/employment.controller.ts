import { Body, Controller, Get, Param, Post, Put } from '@nestjs/common';
import { keepsEmployment, worksHere } from '../../contract/people';
import type { Actor } from '../../platform/access/actor';
import { Allow } from '../../platform/access/allow';
import { Context, CurrentActor, type RequestContext } from '../../platform/access/request-context';
import { IdParam } from '../../platform/http/common.dto';
import { type One, one, Returns } from '../../platform/http/responses';
import { type Write, Writes } from '../../platform/unit-of-work/writes.decorator';
import { ChangePreview } from '../dated-changes/change-preview.dto';
import { DatedChanges } from '../dated-changes/dated-changes';
import { MemberEmployment, UpdateEmployment } from './employment.dto';
import { EmploymentService } from './employment.service';

@Controller('v1/members/:id/employment')
export class EmploymentController {
  constructor(
    private readonly employment: EmploymentService,
    private readonly datedChanges: DatedChanges,
  ) {}

  @Get()
  @Allow(worksHere)
  @Returns(MemberEmployment, "A member's employment periods and parking enrolment")
  get(@CurrentActor() actor: Actor, @Param() { id }: IdParam): Promise<One<MemberEmployment>> {
    return one(this.employment.get(actor, id));
  }

  @Put()
  @Allow(keepsEmployment)
  @Returns(MemberEmployment, 'Replace them; requests that fall outside are cancelled')
  replace(
    @Writes() write: Write,
    @Param() { id }: IdParam,
    @Body() input: UpdateEmployment,
  ): Promise<One<MemberEmployment>> {
    return one(write((tx) => this.employment.replace(tx, id, input)));
  }

  @Post('preview')
  @Allow(keepsEmployment)
  @Returns(ChangePreview, 'What replacing them would cancel and move')
  preview(
    @Context() context: RequestContext,
    @Param() { id }: IdParam,
    @Body() input: UpdateEmployment,
  ): Promise<One<ChangePreview>> {
    return one(
      this.datedChanges.preview(context, { memberIds: [id] }, (tx) =>
        this.employment.replace(tx, id, input),
      ),
    );
  }
}
