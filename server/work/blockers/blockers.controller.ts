import { Body, Controller, Delete, Get, Param, Post, Put, Query } from '@nestjs/common';
import { anyoneSignedIn } from '../../contract/people';
import type { Actor } from '../../platform/access/actor';
import { Allow } from '../../platform/access/allow';
import { Context, CurrentActor, type RequestContext } from '../../platform/access/request-context';
import type { LongPage } from '../../platform/database/long-page';
import { Done, IdParam } from '../../platform/http/common.dto';
import { done, type One, one, Returns, ReturnsList } from '../../platform/http/responses';
import { UnitOfWork } from '../../platform/unit-of-work/unit-of-work';
import { Blocker, BlockersQuery, CreateBlocker, UpdateBlocker } from './blockers.dto';
import { BlockersReader } from './blockers.reader';
import { BlockersService } from './blockers.service';

@Controller('v1/blockers')
export class BlockersController {
  constructor(
    private readonly unitOfWork: UnitOfWork,
    private readonly reader: BlockersReader,
    private readonly blockers: BlockersService,
  ) {}

  @Get()
  @Allow(anyoneSignedIn)
  @ReturnsList(Blocker, 'Blockers, most urgent first unless sorted otherwise')
  list(@CurrentActor() actor: Actor, @Query() filter: BlockersQuery): Promise<LongPage<Blocker>> {
    return this.reader.list(actor, filter);
  }

  @Get(':id')
  @Allow(anyoneSignedIn)
  @Returns(Blocker, 'One blocker')
  get(@CurrentActor() actor: Actor, @Param() { id }: IdParam): Promise<One<Blocker>> {
    return one(this.reader.get(actor, id));
  }

  @Post()
  @Allow(anyoneSignedIn)
  @Returns(Blocker, 'Create a blocker')
  create(@Context() context: RequestContext, @Body() input: CreateBlocker): Promise<One<Blocker>> {
    return one(this.unitOfWork.run(context, (work) => this.blockers.create(work, input)));
  }

  @Put(':id')
  @Allow(anyoneSignedIn)
  @Returns(Blocker, 'Change the fields sent')
  update(
    @Context() context: RequestContext,
    @Param() { id }: IdParam,
    @Body() input: UpdateBlocker,
  ): Promise<One<Blocker>> {
    return one(this.unitOfWork.run(context, (work) => this.blockers.update(work, id, input)));
  }

  @Delete(':id')
  @Allow(anyoneSignedIn)
  @Returns(Done, 'Delete a blocker and its steps')
  remove(@Context() context: RequestContext, @Param() { id }: IdParam): Promise<One<Done>> {
    return done(this.unitOfWork.run(context, (work) => this.blockers.remove(work, id)));
  }
}
