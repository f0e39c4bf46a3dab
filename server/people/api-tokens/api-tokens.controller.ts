import { Body, Controller, Delete, Get, Param, Post, Query } from '@nestjs/common';
import { anyoneSignedIn } from '../../contract/people';
import type { Actor } from '../../platform/access/actor';
import { Allow, NoApiTokens } from '../../platform/access/allow';
import { Context, CurrentActor, type RequestContext } from '../../platform/access/request-context';
import type { Page } from '../../platform/database/select-page';
import { Done, IdParam } from '../../platform/http/common.dto';
import { PageQuery } from '../../platform/http/paging';
import { done, one, type One, Returns, ReturnsList } from '../../platform/http/responses';
import { type Write, Writes } from '../../platform/unit-of-work/writes.decorator';
import { ApiToken, CreateApiToken, NewApiToken } from './api-tokens.dto';
import { ApiTokensService } from './api-tokens.service';

@Controller('v1/api-tokens')
@NoApiTokens()
export class ApiTokensController {
  constructor(private readonly tokens: ApiTokensService) {}

  @Get()
  @Allow(anyoneSignedIn)
  @ReturnsList(ApiToken, 'My API tokens, the newest first')
  list(@CurrentActor() actor: Actor, @Query() paging: PageQuery): Promise<Page<ApiToken>> {
    return this.tokens.list(actor, paging);
  }

  @Post()
  @Allow(anyoneSignedIn)
  @Returns(NewApiToken, 'Make a token that acts with my rights')
  create(
    @Context() context: RequestContext,
    @Body() input: CreateApiToken,
  ): Promise<One<NewApiToken>> {
    return one(this.tokens.create(context, input));
  }

  @Delete(':id')
  @Allow(anyoneSignedIn)
  @Returns(Done, 'Revoke one of my tokens, and close its sockets')
  revoke(@Writes() write: Write, @Param() { id }: IdParam): Promise<One<Done>> {
    return done(write((tx) => this.tokens.revoke(tx, id)));
  }
}
