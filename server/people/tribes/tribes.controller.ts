import { Body, Controller, Delete, Get, Param, Post, Put, Query } from '@nestjs/common';
import { anyoneSignedIn, isAdmin } from '../../contract/people';
import { Allow } from '../../platform/access/allow';
import { Context, type RequestContext } from '../../platform/access/request-context';
import type { Page } from '../../platform/database/select-page';
import { Done, IdParam } from '../../platform/http/common.dto';
import { PageQuery } from '../../platform/http/paging';
import { done, type One, one, Returns, ReturnsList } from '../../platform/http/responses';
import { UnitOfWork } from '../../platform/unit-of-work/unit-of-work';
import { CreateTribe, Tribe, UpdateTribe } from './tribes.dto';
import { TribesService } from './tribes.service';

@Controller('v1/tribes')
export class TribesController {
  constructor(
    private readonly unitOfWork: UnitOfWork,
    private readonly tribes: TribesService,
  ) {}

  @Get()
  @Allow(anyoneSignedIn)
  @ReturnsList(Tribe, 'Tribes, highest tier first')
  list(@Query() paging: PageQuery): Promise<Page<Tribe>> {
    return this.tribes.list(paging);
  }

  @Post()
  @Allow(isAdmin)
  @Returns(Tribe, 'Add a tribe')
  create(@Context() context: RequestContext, @Body() input: CreateTribe): Promise<One<Tribe>> {
    return one(this.unitOfWork.run(context, (work) => this.tribes.create(work, input)));
  }

  @Put(':id')
  @Allow(isAdmin)
  @Returns(Tribe, 'Change the fields sent')
  update(
    @Context() context: RequestContext,
    @Param() { id }: IdParam,
    @Body() input: UpdateTribe,
  ): Promise<One<Tribe>> {
    return one(this.unitOfWork.run(context, (work) => this.tribes.update(work, id, input)));
  }

  @Delete(':id')
  @Allow(isAdmin)
  @Returns(Done, 'Delete a tribe that has no projects')
  remove(@Context() context: RequestContext, @Param() { id }: IdParam): Promise<One<Done>> {
    return done(this.unitOfWork.run(context, (work) => this.tribes.remove(work, id)));
  }
}
