import { Controller, Get, Param, Query } from '@nestjs/common';
import { isStaff, seesCosts } from '../../contract/people';
import type { Actor } from '../../platform/access/actor';
import { Allow } from '../../platform/access/allow';
import { CurrentActor } from '../../platform/access/request-context';
import type { Page } from '../../platform/database/select-page';
import { IdParam } from '../../platform/http/common.dto';
import { all, type One, one, Returns, ReturnsList } from '../../platform/http/responses';
import { Margin, MonthsQuery, StudioMargins, Utilisation, UtilisationQuery } from './margins.dto';
import { MarginsReader } from './margins.reader';
import { UtilisationReader } from './utilisation.reader';

@Controller('v1')
export class MarginsController {
  constructor(
    private readonly margins: MarginsReader,
    private readonly utilisation: UtilisationReader,
  ) {}

  @Get('projects/:id/margin')
  @Allow(isStaff)
  @Returns(
    Margin,
    "A project's hours, revenue, cost and margin by month, with its forecast. Leads get no cost",
  )
  ofProject(
    @CurrentActor() actor: Actor,
    @Param() { id }: IdParam,
    @Query() range: MonthsQuery,
  ): Promise<One<Margin>> {
    return one(this.margins.ofProject(actor, id, range));
  }

  @Get('margins')
  @Allow(seesCosts)
  @Returns(
    StudioMargins,
    "The studio's figures by month and by project, with what is unbilled or unpaid",
  )
  ofStudio(@CurrentActor() actor: Actor, @Query() range: MonthsQuery): Promise<One<StudioMargins>> {
    return one(this.margins.ofStudio(actor, range));
  }

  @Get('utilisation')
  @Allow(seesCosts)
  @ReturnsList(
    Utilisation,
    "Each member's billable hours against their capacity, over up to 12 months",
  )
  list(@Query() range: UtilisationQuery): Promise<Page<Utilisation>> {
    return all(this.utilisation.list(range));
  }
}
