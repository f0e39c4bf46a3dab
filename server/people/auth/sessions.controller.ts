import { Controller, Delete, Get, Param, Query } from '@nestjs/common';
import { anyoneSignedIn } from '../../contract/people';
import type { Actor } from '../../platform/access/actor';
import { Allow, NoApiTokens } from '../../platform/access/allow';
import { CurrentActor } from '../../platform/access/request-context';
import type { Page } from '../../platform/database/select-page';
import { Done, IdParam } from '../../platform/http/common.dto';
import { PageQuery } from '../../platform/http/paging';
import { done, type One, Returns, ReturnsList } from '../../platform/http/responses';
import { OpenSession } from './auth.dto';
import { SessionsService } from './sessions.service';
import { Writes, type Write } from '../../platform/unit-of-work/writes.decorator';

@Controller('v1/sessions')
@NoApiTokens()
export class SessionsController {
  constructor(private readonly sessions: SessionsService) {}

  @Get()
  @Allow(anyoneSignedIn)
  @ReturnsList(OpenSession, 'Where I am signed in: this session, then the last used')
  list(@CurrentActor() actor: Actor, @Query() paging: PageQuery): Promise<Page<OpenSession>> {
    return this.sessions.list(actor, paging);
  }

  @Delete('others')
  @Allow(anyoneSignedIn)
  @Returns(Done, 'End all my sessions but this one')
  endOthers(@Writes() write: Write): Promise<One<Done>> {
    return done(write((tx) => this.sessions.endOthers(tx)));
  }

  @Delete(':id')
  @Allow(anyoneSignedIn)
  @Returns(Done, 'End one of my sessions')
  end(@Writes() write: Write, @Param() { id }: IdParam): Promise<One<Done>> {
    return done(write((tx) => this.sessions.end(tx, id)));
  }
}
