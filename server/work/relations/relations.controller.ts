import { Body, Controller, Delete, Get, Param, Post, Query } from '@nestjs/common';
import { anyoneSignedIn } from '../../contract/people';
import { type Actor } from '../../platform/access/actor';
import { Allow } from '../../platform/access/allow';
import { CurrentActor } from '../../platform/access/request-context';
import { QueuedByProject } from '../../platform/access/write-target';
import { Done, IdParam } from '../../platform/http/common.dto';
import { done, one, type One, Returns } from '../../platform/http/responses';
import { ReadRoutes } from '../../platform/routes/record-routes';
import { Writes, type Write } from '../../platform/unit-of-work/writes.decorator';
import {
  Relation,
  RelationsQuery,
  BlockedWork,
  BlockedQuery,
  CreateRelation,
} from './relations.dto';
import { RelationsReader } from './relations.reader';
import { RelationsService } from './relations.service';

@Controller('v1/relations')
@QueuedByProject()
export class RelationsController extends ReadRoutes({
  allow: anyoneSignedIn,
  view: Relation,
  reader: RelationsReader,
  list: {
    query: RelationsQuery,
    summary: 'The relations of a task or a bug to others that I can see',
  },
  get: { summary: 'One relation' },
}) {
  constructor(private readonly service: RelationsService) {
    super();
  }

  @Get('blocked')
  @Allow(anyoneSignedIn)
  @Returns(BlockedWork, "What has an open blocker among a project's tasks, bugs and goals")
  blocked(
    @CurrentActor() actor: Actor,
    @Query() { project_id }: BlockedQuery,
  ): Promise<One<BlockedWork>> {
    return one(this.reader.blockedIn(actor, project_id));
  }

  @Post()
  @Allow(anyoneSignedIn)
  @Returns(Relation, 'Relate two tasks or bugs')
  create(@Writes() write: Write, @Body() input: CreateRelation): Promise<One<Relation>> {
    return one(write((tx) => this.service.create(tx, input)));
  }

  @Delete(':id')
  @Allow(anyoneSignedIn)
  @Returns(Done, 'Remove a relation. A duplicate that it cancelled is reopened')
  remove(@Writes() write: Write, @Param() { id }: IdParam): Promise<One<Done>> {
    return done(write((tx) => this.service.remove(tx, id)));
  }
}
