import { Controller, Get, Param, Query } from '@nestjs/common';
import { anyoneSignedIn } from '../../contract/people';
import type { Actor } from '../../platform/access/actor';
import { Allow } from '../../platform/access/allow';
import { CurrentActor } from '../../platform/access/request-context';
import { IdParam } from '../../platform/http/common.dto';
import { PageQuery } from '../../platform/http/paging';
import { ReturnsList } from '../../platform/http/responses';
import { BEHIND, type History, HistoryLine } from './history.dto';
import { HistoryReader } from './history.reader';

@Controller('v1')
export class HistoryController {
  constructor(private readonly reader: HistoryReader) {}

  @Get('week-goal-tasks/:id/history')
  @Allow(anyoneSignedIn)
  @ReturnsList(HistoryLine, "A task's history, latest first", BEHIND)
  historyOfTask(
    @CurrentActor() actor: Actor,
    @Param() { id }: IdParam,
    @Query() paging: PageQuery,
  ): Promise<History> {
    return this.reader.historyOf(actor, 'task', id, paging);
  }

  @Get('week-goals/:id/history')
  @Allow(anyoneSignedIn)
  @ReturnsList(HistoryLine, "A weekly goal's history, latest first", BEHIND)
  historyOfGoal(
    @CurrentActor() actor: Actor,
    @Param() { id }: IdParam,
    @Query() paging: PageQuery,
  ): Promise<History> {
    return this.reader.historyOf(actor, 'goal', id, paging);
  }

  @Get('blockers/:id/history')
  @Allow(anyoneSignedIn)
  @ReturnsList(HistoryLine, "A blocker's history, latest first", BEHIND)
  historyOfBlocker(
    @CurrentActor() actor: Actor,
    @Param() { id }: IdParam,
    @Query() paging: PageQuery,
  ): Promise<History> {
    return this.reader.historyOf(actor, 'blocker', id, paging);
  }

  @Get('releases/:id/history')
  @Allow(anyoneSignedIn)
  @ReturnsList(HistoryLine, "A release's history, latest first", BEHIND)
  historyOfRelease(
    @CurrentActor() actor: Actor,
    @Param() { id }: IdParam,
    @Query() paging: PageQuery,
  ): Promise<History> {
    return this.reader.historyOf(actor, 'release', id, paging);
  }

  @Get('release-items/:id/history')
  @Allow(anyoneSignedIn)
  @ReturnsList(HistoryLine, "A release item's history, latest first", BEHIND)
  historyOfReleaseItem(
    @CurrentActor() actor: Actor,
    @Param() { id }: IdParam,
    @Query() paging: PageQuery,
  ): Promise<History> {
    return this.reader.historyOf(actor, 'release-item', id, paging);
  }

  @Get('bugs/:id/history')
  @Allow(anyoneSignedIn)
  @ReturnsList(HistoryLine, "A bug's history, latest first", BEHIND)
  historyOfBug(
    @CurrentActor() actor: Actor,
    @Param() { id }: IdParam,
    @Query() paging: PageQuery,
  ): Promise<History> {
    return this.reader.historyOf(actor, 'bug', id, paging);
  }
}
