import { Body, Controller, Get, Param, Post, Query, type StreamableFile } from '@nestjs/common';
import { msg } from '../../contract/messages';
import { isAdmin, isStaff } from '../../contract/people';
import { approvesBonuses } from '../../contract/points';
import type { Actor } from '../../platform/access/actor';
import { Allow } from '../../platform/access/allow';
import { Context, CurrentActor, type RequestContext } from '../../platform/access/request-context';
import type { Page } from '../../platform/database/select-page';
import { IdParam } from '../../platform/http/common.dto';
import { Edit } from '../../platform/http/edit-of';
import { type One, one, Returns, ReturnsList } from '../../platform/http/responses';
import { Exporter, ReturnsSpreadsheet } from '../../platform/spreadsheets/exporter';
import { type Write, Writes } from '../../platform/unit-of-work/writes.decorator';
import { AdjustShare, Bonus, BonusQuery, OwnBonus, ProposeBonus } from './bonus.dto';
import { BONUS_SHEET } from './bonus.presenter';
import { BonusReader } from './bonus.reader';
import { BonusService } from './bonus.service';

@Controller('v1/member-bonuses')
export class BonusController {
  constructor(
    private readonly reader: BonusReader,
    private readonly bonuses: BonusService,
    private readonly exporter: Exporter,
  ) {}

  @Get()
  @Allow(approvesBonuses)
  @ReturnsList(Bonus, 'Monthly bonuses, latest first')
  list(@Query() filter: BonusQuery): Promise<Page<Bonus>> {
    return this.reader.list(filter);
  }

  @Get('me')
  @Allow(isStaff)
  @ReturnsList(OwnBonus, 'My approved bonuses')
  own(@CurrentActor() actor: Actor, @Query() filter: BonusQuery): Promise<Page<OwnBonus>> {
    return this.reader.ownOf(actor, filter);
  }

  @Get(':id/export')
  @Allow(approvesBonuses)
  @ReturnsSpreadsheet('An approved bonus, as a sheet')
  async export(
    @Context() context: RequestContext,
    @Param() { id }: IdParam,
  ): Promise<StreamableFile> {
    const { month, shares } = await this.reader.approved(id);
    return this.exporter.export(
      context,
      msg({ context: 'workbook', template: 'bonus-{month}' }, { month }),
      BONUS_SHEET,
      shares,
    );
  }

  @Post()
  @Allow(isAdmin)
  @Returns(Bonus, "Share out a month's pool in proportion to points")
  propose(@Writes() write: Write, @Body() input: ProposeBonus): Promise<One<Bonus>> {
    return one(write((tx) => this.bonuses.propose(tx, input)));
  }

  @Post(':id/adjust')
  @Allow(isAdmin)
  @Returns(Bonus, "Set one member's share by hand")
  adjust(
    @Writes() write: Write,
    @Param() { id }: IdParam,
    @Body() input: AdjustShare,
  ): Promise<One<Bonus>> {
    return one(write((tx) => this.bonuses.adjust(tx, id, input)));
  }

  @Post(':id/approve')
  @Allow(approvesBonuses)
  @Returns(Bonus, "Approve someone else's proposal for good, and tell each member")
  approve(
    @Writes() write: Write,
    @Param() { id }: IdParam,
    @Body() edit: Edit,
  ): Promise<One<Bonus>> {
    return one(write((tx) => this.bonuses.approve(tx, id, edit)));
  }
}
