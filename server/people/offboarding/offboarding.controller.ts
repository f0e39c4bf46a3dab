import { Body, Controller, Get, Param, Post } from '@nestjs/common';
import { isAdmin } from '../../contract/people';
import { Allow } from '../../platform/access/allow';
import type { Page } from '../../platform/database/select-page';
import { IdParam } from '../../platform/http/common.dto';
import { all, type One, one, Returns, ReturnsList } from '../../platform/http/responses';
import { type Write, Writes } from '../../platform/unit-of-work/writes.decorator';
import { Holding } from '../members/hand-over';
import { Profile } from '../members/profile.dto';
import { OffboardMember } from './offboarding.dto';
import { OffboardingService } from './offboarding.service';

@Controller('v1/members/:id')
export class OffboardingController {
  constructor(private readonly offboarding: OffboardingService) {}

  @Get('holdings')
  @Allow(isAdmin)
  @ReturnsList(Holding, 'What offboarding would hand over or drop')
  holdings(@Param() { id }: IdParam): Promise<Page<Holding>> {
    return all(this.offboarding.preview(id));
  }

  @Post('offboard')
  @Allow(isAdmin)
  @Returns(
    Profile,
    'Deactivate someone, hand over their open work and roles, and cancel their requests after the last day',
  )
  run(
    @Writes() write: Write,
    @Param() { id }: IdParam,
    @Body() input: OffboardMember,
  ): Promise<One<Profile>> {
    return one(write((tx) => this.offboarding.run(tx, id, input)));
  }
}
