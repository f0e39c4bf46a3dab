import { Body, Controller, Delete, Get, Param, Post, Put, Query } from '@nestjs/common';
import { anyoneSignedIn } from '../../contract/people';
import type { Actor } from '../../platform/access/actor';
import { Allow } from '../../platform/access/allow';
import { Context, CurrentActor, type RequestContext } from '../../platform/access/request-context';
import type { LongPage } from '../../platform/database/long-page';
import { Done, IdParam } from '../../platform/http/common.dto';
import { done, type One, one, Returns, ReturnsList } from '../../platform/http/responses';
import { UnitOfWork } from '../../platform/unit-of-work/unit-of-work';
import { ReleaseItem } from '../releases/releases.dto';
import {
  CreateReleaseItem,
  ReleaseItemsQuery,
  ReleaseItemWithIssues,
  UpdateReleaseItem,
  UpdateReleaseItems,
} from './release-items.dto';
import { type ItemAndBugs, ReleaseItemsReader } from './release-items.reader';
import { ReleaseItemsService } from './release-items.service';

@Controller('v1/release-items')
export class ReleaseItemsController {
  constructor(
    private readonly unitOfWork: UnitOfWork,
    private readonly reader: ReleaseItemsReader,
    private readonly items: ReleaseItemsService,
  ) {}

  @Get()
  @Allow(anyoneSignedIn)
  @ReturnsList(ReleaseItemWithIssues, 'Release items with their bugs, oldest first')
  list(
    @CurrentActor() actor: Actor,
    @Query() filter: ReleaseItemsQuery,
  ): Promise<LongPage<ItemAndBugs>> {
    return this.reader.list(actor, filter);
  }

  @Get(':id')
  @Allow(anyoneSignedIn)
  @Returns(ReleaseItemWithIssues, 'One release item, with its bugs')
  get(@CurrentActor() actor: Actor, @Param() { id }: IdParam): Promise<One<ItemAndBugs>> {
    return one(this.reader.get(actor, id));
  }

  @Post()
  @Allow(anyoneSignedIn)
  @Returns(ReleaseItem, 'Add an item to a release')
  create(
    @Context() context: RequestContext,
    @Body() input: CreateReleaseItem,
  ): Promise<One<ReleaseItem>> {
    return one(this.unitOfWork.run(context, (work) => this.items.create(work, input)));
  }

  @Put('bulk-update')
  @Allow(anyoneSignedIn)
  @ReturnsList(ReleaseItem, 'Change release items, all or none')
  updateMany(
    @Context() context: RequestContext,
    @Body() { items }: UpdateReleaseItems,
  ): Promise<LongPage<ReleaseItem>> {
    const saving = this.unitOfWork.run(context, (work) => this.items.updateMany(work, items));
    return this.reader.unabridged(context.actor, saving);
  }

  @Put(':id')
  @Allow(anyoneSignedIn)
  @Returns(ReleaseItem, 'Change the fields sent')
  update(
    @Context() context: RequestContext,
    @Param() { id }: IdParam,
    @Body() input: UpdateReleaseItem,
  ): Promise<One<ReleaseItem>> {
    return one(this.unitOfWork.run(context, (work) => this.items.update(work, id, input)));
  }

  @Delete(':id')
  @Allow(anyoneSignedIn)
  @Returns(Done, 'Delete a release item. Its bugs stay')
  remove(@Context() context: RequestContext, @Param() { id }: IdParam): Promise<One<Done>> {
    return done(this.unitOfWork.run(context, (work) => this.items.remove(work, id)));
  }
}
