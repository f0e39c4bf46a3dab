import { Controller, Get, Param, Query } from '@nestjs/common';
import { anyoneSignedIn } from '../../contract/people';
import type { Actor } from '../../platform/access/actor';
import { Allow } from '../../platform/access/allow';
import { CurrentActor } from '../../platform/access/request-context';
import type { Page } from '../../platform/database/select-page';
import { IdParam } from '../../platform/http/common.dto';
import { PageQuery } from '../../platform/http/paging';
import { type One, one, Returns, ReturnsList } from '../../platform/http/responses';
import { BugWithHistory, HistoryLine } from './activity.dto';
import { ActivityReader } from './activity.reader';

@Controller('v1')
export class ActivityController {
  constructor(private readonly reader: ActivityReader) {}

  @Get('week-goal-tasks/:id/history')
  @Allow(anyoneSignedIn)
  @ReturnsList(HistoryLine, "A task's history, latest first")
  historyOfTask(
    @CurrentActor() actor: Actor,
    @Param() { id }: IdParam,
    @Query() paging: PageQuery,
  ): Promise<Page<HistoryLine>> {
    return this.reader.historyOf(actor, 'task', id, paging);
  }

  @Get('blockers/:id/history')
  @Allow(anyoneSignedIn)
  @ReturnsList(HistoryLine, "A blocker's history, latest first")
  historyOfBlocker(
    @CurrentActor() actor: Actor,
    @Param() { id }: IdParam,
    @Query() paging: PageQuery,
  ): Promise<Page<HistoryLine>> {
    return this.reader.historyOf(actor, 'blocker', id, paging);
  }

  @Get('bugs/:id/history')
  @Allow(anyoneSignedIn)
  @ReturnsList(HistoryLine, "A bug's history, latest first")
  historyOfBug(
    @CurrentActor() actor: Actor,
    @Param() { id }: IdParam,
    @Query() paging: PageQuery,
  ): Promise<Page<HistoryLine>> {
    return this.reader.historyOf(actor, 'bug', id, paging);
  }

  // It would take `bugs/count` for an id, so `ApiModule` lists this module after `BugsModule`.
  @Get('bugs/:id')
  @Allow(anyoneSignedIn)
  @Returns(BugWithHistory, 'One bug, with its history')
  bug(@CurrentActor() actor: Actor, @Param() { id }: IdParam): Promise<One<BugWithHistory>> {
    return one(this.reader.bugWithHistory(actor, id));
  }
}
