import { Body, Controller, Delete, Get, Param, Post, Put, Query } from '@nestjs/common';
import { anyoneSignedIn } from '../../contract/people';
import type { Actor } from '../../platform/access/actor';
import { Allow } from '../../platform/access/allow';
import { Context, CurrentActor, type RequestContext } from '../../platform/access/request-context';
import type { LongPage } from '../../platform/database/long-page';
import { Done, IdParam } from '../../platform/http/common.dto';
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
import { UnitOfWork } from '../../platform/unit-of-work/unit-of-work';
import { BugsQuery, CreateBug, UpdateBug, UpdateBugs } from './bug-inputs.dto';
import { BugUpdater } from './bug-updater';
import { Bug, BugWithHistory } from './bug-views.dto';
import { BugsReader } from './bugs.reader';
import { BugsService } from './bugs.service';

@Controller('v1/bugs')
export class BugsController {
  constructor(
    private readonly unitOfWork: UnitOfWork,
    private readonly reader: BugsReader,
    private readonly bugs: BugsService,
    private readonly updater: BugUpdater,
  ) {}

  @Get()
  @Allow(anyoneSignedIn)
  @ReturnsList(Bug, 'Bugs, newest first unless sorted otherwise')
  list(@CurrentActor() actor: Actor, @Query() filter: BugsQuery): Promise<LongPage<Bug>> {
    return this.reader.list(actor, filter);
  }

  @Get('count')
  @Allow(anyoneSignedIn)
  @ReturnsCount('How many bugs match')
  count(@CurrentActor() actor: Actor, @Query() filter: BugsQuery): Promise<Count> {
    return count(this.reader.count(actor, filter));
  }

  @Get(':id')
  @Allow(anyoneSignedIn)
  @Returns(BugWithHistory, 'One bug, with its history')
  get(@CurrentActor() actor: Actor, @Param() { id }: IdParam): Promise<One<BugWithHistory>> {
    return one(this.reader.get(actor, id));
  }

  @Post()
  @Allow(anyoneSignedIn)
  @Returns(Bug, 'File a bug')
  create(@Context() context: RequestContext, @Body() input: CreateBug): Promise<One<Bug>> {
    return one(this.unitOfWork.run(context, (work) => this.bugs.create(work, input)));
  }

  @Put('update-many')
  @Allow(anyoneSignedIn)
  @ReturnsList(Bug, 'Change bugs, all or none')
  updateMany(
    @Context() context: RequestContext,
    @Body() { items, is_undo }: UpdateBugs,
  ): Promise<LongPage<Bug>> {
    const saving = this.unitOfWork.run(context, (work) =>
      this.updater.updateMany(work, items, is_undo),
    );
    return this.reader.unabridged(context.actor, saving);
  }

  @Put(':id')
  @Allow(anyoneSignedIn)
  @Returns(Bug, 'Change the fields sent')
  update(
    @Context() context: RequestContext,
    @Param() { id }: IdParam,
    @Body() input: UpdateBug,
  ): Promise<One<Bug>> {
    return one(this.unitOfWork.run(context, (work) => this.updater.update(work, id, input)));
  }

  @Delete(':id')
  @Allow(anyoneSignedIn)
  @Returns(Done, 'Delete a bug')
  remove(@Context() context: RequestContext, @Param() { id }: IdParam): Promise<One<Done>> {
    return done(this.unitOfWork.run(context, (work) => this.bugs.remove(work, id)));
  }
}
