import { Controller, Delete, Get, Param, Query } from '@nestjs/common';
import { anyoneSignedIn } from '../../contract/people';
import type { Actor } from '../../platform/access/actor';
import { Allow, NoApiTokens } from '../../platform/access/allow';
import { Context, CurrentActor, type RequestContext } from '../../platform/access/request-context';
import type { Page } from '../../platform/database/select-page';
import { Done, IdParam } from '../../platform/http/common.dto';
import { PageQuery } from '../../platform/http/paging';
import { done, type One, Returns, ReturnsList } from '../../platform/http/responses';
import { UnitOfWork } from '../../platform/unit-of-work/unit-of-work';
import { OpenSession } from './auth.dto';
import { SessionsService } from './sessions.service';

@Controller('v1/sessions')
@NoApiTokens()
export class SessionsController {
  constructor(
    private readonly unitOfWork: UnitOfWork,
    private readonly sessions: SessionsService,
  ) {}

  @Get()
  @Allow(anyoneSignedIn)
  @ReturnsList(OpenSession, 'Where I am signed in: this session, then the last used')
  list(@CurrentActor() actor: Actor, @Query() paging: PageQuery): Promise<Page<OpenSession>> {
    return this.sessions.list(actor, paging);
  }

  @Delete('others')
  @Allow(anyoneSignedIn)
  @Returns(Done, 'End all my sessions but this one')
  endOthers(@Context() context: RequestContext): Promise<One<Done>> {
    return done(this.unitOfWork.run(context, (work) => this.sessions.endOthers(work)));
  }

  @Delete(':id')
  @Allow(anyoneSignedIn)
  @Returns(Done, 'End one of my sessions')
  end(@Context() context: RequestContext, @Param() { id }: IdParam): Promise<One<Done>> {
    return done(this.unitOfWork.run(context, (work) => this.sessions.end(work, id)));
  }
}
