import { Controller, Get, Query } from '@nestjs/common';
import { worksHere } from '../../contract/people';
import type { Actor } from '../../platform/access/actor';
import { Allow } from '../../platform/access/allow';
import { CurrentActor } from '../../platform/access/request-context';
import type { Page } from '../../platform/database/select-page';
import { all, type One, one, Returns, ReturnsList } from '../../platform/http/responses';
import { DueWeek, OwnWeek, OwnWeekQuery } from './own-week.dto';
import { OwnWeekReader } from './own-week.reader';

@Controller('v1/timesheets')
export class OwnWeekController {
  constructor(private readonly reader: OwnWeekReader) {}

  @Get('week')
  @Allow(worksHere)
  @Returns(
    OwnWeek,
    "My week's grid: its days, rows, entries and sheets, and the hours that it offers",
  )
  week(@CurrentActor() actor: Actor, @Query() filter: OwnWeekQuery): Promise<One<OwnWeek>> {
    return one(this.reader.get(actor, filter));
  }

  @Get('due')
  @Allow(worksHere)
  @ReturnsList(DueWeek, 'The weeks that I have yet to submit, oldest first')
  due(@CurrentActor() actor: Actor): Promise<Page<DueWeek>> {
    return all(this.reader.due(actor));
  }
}
