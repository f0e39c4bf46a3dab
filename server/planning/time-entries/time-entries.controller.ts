import { Body, Controller, Get, Post, Put, Query } from '@nestjs/common';
import { worksHere } from '../../contract/people';
import type { Actor } from '../../platform/access/actor';
import { Allow } from '../../platform/access/allow';
import { CurrentActor } from '../../platform/access/request-context';
import { QueuedByProject } from '../../platform/access/write-target';
import type { Page } from '../../platform/database/select-page';
import { all, type One, one, Returns, ReturnsList } from '../../platform/http/responses';
import { RecordRoutes } from '../../platform/routes/record-routes';
import { type Write, Writes } from '../../platform/unit-of-work/writes.decorator';
import {
  CreateTimeEntry,
  FillDays,
  SetDayTotal,
  TimeEntriesQuery,
  TimeEntry,
  UpdateTimeEntry,
  WorkedHours,
  WorkedQuery,
} from './time-entries.dto';
import { TimeEntriesReader } from './time-entries.reader';
import { TimeEntriesService } from './time-entries.service';

@Controller('v1/time-entries')
@QueuedByProject()
export class TimeEntriesController extends RecordRoutes({
  allow: worksHere,
  view: TimeEntry,
  reader: TimeEntriesReader,
  service: TimeEntriesService,
  list: {
    query: TimeEntriesQuery,
    summary: 'Worked hours, latest first: mine, and those of the projects that I lead',
  },
  get: { summary: 'One time entry' },
  create: { body: CreateTimeEntry, summary: 'Log hours that I worked' },
  update: { body: UpdateTimeEntry, summary: 'Change mine, until its week is submitted' },
  remove: { summary: 'Delete mine, until its week is submitted' },
}) {
  @Get('worked')
  @Allow(worksHere)
  @Returns(WorkedHours, 'The hours worked on a task or a bug')
  worked(
    @CurrentActor() actor: Actor,
    @Query() { record_id }: WorkedQuery,
  ): Promise<One<WorkedHours>> {
    return one(this.reader.workedOn(actor, record_id));
  }

  @Put('day')
  @Allow(worksHere)
  @ReturnsList(TimeEntry, "Set my day's total on a task, a bug or a project; 0 clears it")
  setDayTotal(@Writes() write: Write, @Body() input: SetDayTotal): Promise<Page<TimeEntry>> {
    return all(write((tx) => this.service.setDayTotal(tx, input)));
  }

  @Post('fill')
  @Allow(worksHere)
  @ReturnsList(
    TimeEntry,
    'Log each of these, such as offers, unless its day has hours on that work',
  )
  fill(@Writes() write: Write, @Body() input: FillDays): Promise<Page<TimeEntry>> {
    return all(write((tx) => this.service.fill(tx, input)));
  }
}
