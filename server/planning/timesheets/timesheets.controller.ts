import { Body, Controller, Param, Post, Put } from '@nestjs/common';
import { worksHere } from '../../contract/people';
import { Allow } from '../../platform/access/allow';
import type { Page } from '../../platform/database/select-page';
import { IdParam } from '../../platform/http/common.dto';
import { all, type One, one, Returns, ReturnsList } from '../../platform/http/responses';
import { ReadRoutes } from '../../platform/routes/record-routes';
import { type Write, Writes } from '../../platform/unit-of-work/writes.decorator';
import { SubmitWeek, Timesheet, TimesheetsQuery, UpdateTimesheet } from './timesheets.dto';
import { TimesheetsReader } from './timesheets.reader';
import { TimesheetsService } from './timesheets.service';

@Controller('v1/timesheets')
export class TimesheetsController extends ReadRoutes({
  allow: worksHere,
  view: Timesheet,
  reader: TimesheetsReader,
  list: {
    query: TimesheetsQuery,
    summary: 'Timesheets, latest week first: mine, and those of the projects that I lead',
  },
  get: { summary: "One member's week in one project" },
}) {
  constructor(private readonly sheets: TimesheetsService) {
    super();
  }

  @Post('submit')
  @Allow(worksHere)
  @ReturnsList(Timesheet, 'Submit my week, as a sheet for each project')
  submit(@Writes() write: Write, @Body() input: SubmitWeek): Promise<Page<Timesheet>> {
    return all(write((tx) => this.sheets.submitWeek(tx, input)));
  }

  @Put(':id')
  @Allow(worksHere)
  @Returns(Timesheet, "Approve, send back or reopen someone else's; withdraw or submit mine")
  update(
    @Writes() write: Write,
    @Param() { id }: IdParam,
    @Body() input: UpdateTimesheet,
  ): Promise<One<Timesheet>> {
    return one(write((tx) => this.sheets.update(tx, id, input)));
  }
}
