import { Body, Controller, Delete, Get, Param, Post, Put, Query } from '@nestjs/common';
import { anyoneSignedIn } from '../../contract/people';
import type { Actor } from '../../platform/access/actor';
import { Allow } from '../../platform/access/allow';
import { CurrentActor } from '../../platform/access/request-context';
import { QueuedByProject } from '../../platform/access/write-target';
import type { LongPage } from '../../platform/database/long-page';
import { Done, RecordParam } from '../../platform/http/common.dto';
import {
  type Count,
  count,
  done,
  type One,
  one,
  Returns,
  ReturnsCount,
  ReturnsList,
} from '../../platform/http/responses';
import { ReadRoutes } from '../../platform/routes/record-routes';
import { type Write, Writes } from '../../platform/unit-of-work/writes.decorator';
import { BugsQuery, CreateBug, UpdateBug, UpdateBugs } from './bug-inputs.dto';
import { BugUpdater } from './bug-updater';
import { Bug, BugWithHistory } from './bug-views.dto';
import { BugsReader } from './bugs.reader';
import { BugsService } from './bugs.service';

@Controller('v1/bugs')
@QueuedByProject()
export class BugsController extends ReadRoutes({
  allow: anyoneSignedIn,
  view: Bug,
  reader: BugsReader,
  list: { query: BugsQuery, summary: 'Bugs, newest first unless sorted otherwise' },
  get: { view: BugWithHistory, summary: 'One bug, with its history', param: RecordParam },
}) {
  constructor(
    private readonly bugs: BugsService,
    private readonly updater: BugUpdater,
  ) {
    super();
  }

  @Get('count')
  @Allow(anyoneSignedIn)
  @ReturnsCount('How many bugs match')
  count(@CurrentActor() actor: Actor, @Query() filter: BugsQuery): Promise<Count> {
    return count(this.reader.count(actor, filter));
  }

  @Post()
  @Allow(anyoneSignedIn)
  @Returns(Bug, 'File a bug')
  create(@Writes() write: Write, @Body() input: CreateBug): Promise<One<Bug>> {
    return one(write((tx) => this.bugs.create(tx, input)));
  }

  @Put('update-many')
  @Allow(anyoneSignedIn)
  @ReturnsList(Bug, 'Change bugs, all or none')
  updateMany(
    @CurrentActor() actor: Actor,
    @Writes() write: Write,
    @Body() { items, is_undo }: UpdateBugs,
  ): Promise<LongPage<Bug>> {
    const saving = write((tx) => this.updater.updateMany(tx, items, is_undo));
    return this.reader.unabridged(actor, saving);
  }

  @Put(':id')
  @Allow(anyoneSignedIn)
  @Returns(Bug, 'Change the fields sent')
  update(
    @Writes() write: Write,
    @Param() { id }: RecordParam,
    @Body() input: UpdateBug,
  ): Promise<One<Bug>> {
    return one(write((tx) => this.updater.update(tx, id, input)));
  }

  @Delete(':id')
  @Allow(anyoneSignedIn)
  @Returns(Done, 'Delete a bug')
  remove(@Writes() write: Write, @Param() { id }: RecordParam): Promise<One<Done>> {
    return done(write((tx) => this.bugs.remove(tx, id)));
  }
}
