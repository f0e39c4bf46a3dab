import { Body, Controller, Delete, Get, Param, Post, Put, Query } from '@nestjs/common';
import { DEFAULT_WORK_PAGE_SIZE } from '../../contract/limits';
import { anyoneSignedIn } from '../../contract/people';
import type { Actor } from '../../platform/access/actor';
import { Allow } from '../../platform/access/allow';
import { Context, CurrentActor, type RequestContext } from '../../platform/access/request-context';
import type { Page } from '../../platform/database/select-page';
import { Done, IdParam } from '../../platform/http/common.dto';
import { done, type One, one, Returns, ReturnsList } from '../../platform/http/responses';
import { UnitOfWork } from '../../platform/unit-of-work/unit-of-work';
import {
  CreateRelease,
  Release,
  ReleasesQuery,
  ReleaseWithItems,
  UpdateRelease,
} from './releases.dto';
import { type ReleaseAndItems, ReleasesReader } from './releases.reader';
import { ReleasesService } from './releases.service';

@Controller('v1/releases')
export class ReleasesController {
  constructor(
    private readonly unitOfWork: UnitOfWork,
    private readonly reader: ReleasesReader,
    private readonly releases: ReleasesService,
  ) {}

  @Get()
  @Allow(anyoneSignedIn)
  @ReturnsList(Release, 'Releases, by target date unless sorted otherwise')
  list(@CurrentActor() actor: Actor, @Query() filter: ReleasesQuery): Promise<Page<Release>> {
    return this.reader.list(actor, filter);
  }

  @Get(':id')
  @Allow(anyoneSignedIn)
  @Returns(ReleaseWithItems, `One release, with its first ${DEFAULT_WORK_PAGE_SIZE} items`)
  get(@CurrentActor() actor: Actor, @Param() { id }: IdParam): Promise<One<ReleaseAndItems>> {
    return one(this.reader.get(actor, id));
  }

  @Post()
  @Allow(anyoneSignedIn)
  @Returns(Release, 'Create a release')
  create(@Context() context: RequestContext, @Body() input: CreateRelease): Promise<One<Release>> {
    return one(this.unitOfWork.run(context, (work) => this.releases.create(work, input)));
  }

  @Put(':id')
  @Allow(anyoneSignedIn)
  @Returns(Release, 'Change the fields sent. A Client confirms it, or sends it back')
  update(
    @Context() context: RequestContext,
    @Param() { id }: IdParam,
    @Body() input: UpdateRelease,
  ): Promise<One<Release>> {
    return one(this.unitOfWork.run(context, (work) => this.releases.update(work, id, input)));
  }

  @Delete(':id')
  @Allow(anyoneSignedIn)
  @Returns(Done, 'Delete a release and its items')
  remove(@Context() context: RequestContext, @Param() { id }: IdParam): Promise<One<Done>> {
    return done(this.unitOfWork.run(context, (work) => this.releases.remove(work, id)));
  }
}
