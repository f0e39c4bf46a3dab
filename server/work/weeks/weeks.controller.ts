import { Controller, Get, Param, Query } from '@nestjs/common';
import { anyoneSignedIn } from '../../contract/people';
import { Allow } from '../../platform/access/allow';
import type { Page } from '../../platform/database/select-page';
import { one, type One, Returns, ReturnsList } from '../../platform/http/responses';
import { Week, WeekOfDayQuery, WeekParam, WeeksQuery } from './weeks.dto';
import { WeeksReader } from './weeks.reader';

@Controller('v1/week-times')
export class WeeksController {
  constructor(private readonly reader: WeeksReader) {}

  @Get()
  @Allow(anyoneSignedIn)
  @ReturnsList(Week, 'The weeks that touch a range of dates')
  list(@Query() filter: WeeksQuery): Promise<Page<Week>> {
    return this.reader.list(filter);
  }

  @Get('specific')
  @Allow(anyoneSignedIn)
  @Returns(Week, 'The week that holds a date')
  containing(@Query() { date }: WeekOfDayQuery): Promise<One<Week>> {
    return one(this.reader.containing(date));
  }

  @Get(':id')
  @Allow(anyoneSignedIn)
  @Returns(Week, 'One week')
  get(@Param() { id }: WeekParam): Promise<One<Week>> {
    return one(this.reader.containing(id));
  }
}
