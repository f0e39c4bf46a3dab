import { Body, Controller, Get, Post, Query } from '@nestjs/common';
import { isAdmin, isStaff } from '../../contract/people';
import type { Actor } from '../../platform/access/actor';
import { Allow } from '../../platform/access/allow';
import { CurrentActor } from '../../platform/access/request-context';
import type { Page } from '../../platform/database/select-page';
import { type One, one, Returns, ReturnsList } from '../../platform/http/responses';
import { type Write, Writes } from '../../platform/unit-of-work/writes.decorator';
import {
  AdjustPoints,
  PeriodQuery,
  Player,
  PointEntry,
  PointsQuery,
  RankedProject,
  TotalsQuery,
} from './points.dto';
import { PointsReader } from './points.reader';
import { PointsService } from './points.service';

@Controller('v1')
export class PointsController {
  constructor(
    private readonly reader: PointsReader,
    private readonly points: PointsService,
  ) {}

  @Get('member-points')
  @Allow(isStaff)
  @ReturnsList(PointEntry, "A member's point history, latest first")
  history(@CurrentActor() actor: Actor, @Query() filter: PointsQuery): Promise<Page<PointEntry>> {
    return this.reader.history(actor, filter);
  }

  @Get('member-points/totals')
  @Allow(isAdmin)
  @ReturnsList(Player, 'All of staff, with all their points')
  totals(@CurrentActor() actor: Actor, @Query() filter: TotalsQuery): Promise<Page<Player>> {
    return this.reader.totals(actor, filter);
  }

  @Post('member-points')
  @Allow(isAdmin)
  @Returns(PointEntry, 'Add or take away points, with a reason')
  adjust(@Writes() write: Write, @Body() input: AdjustPoints): Promise<One<PointEntry>> {
    return one(write((tx) => this.points.adjust(tx, input)));
  }

  @Get('leaderboard/players')
  @Allow(isStaff)
  @ReturnsList(Player, 'Staff by their points in a period')
  players(@CurrentActor() actor: Actor, @Query() filter: PeriodQuery): Promise<Page<Player>> {
    return this.reader.players(actor, filter, false);
  }

  @Get('leaderboard/engineers')
  @Allow(isStaff)
  @ReturnsList(Player, 'The same, among engineers')
  engineers(@CurrentActor() actor: Actor, @Query() filter: PeriodQuery): Promise<Page<Player>> {
    return this.reader.players(actor, filter, true);
  }

  @Get('leaderboard/projects')
  @Allow(isStaff)
  @ReturnsList(
    RankedProject,
    'Projects by their share of goals completed, in weeks that have begun',
  )
  projects(
    @CurrentActor() actor: Actor,
    @Query() filter: PeriodQuery,
  ): Promise<Page<RankedProject>> {
    return this.reader.projects(actor, filter);
  }
}
