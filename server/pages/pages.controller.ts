import { Controller, Get, Query } from '@nestjs/common';
import { anyoneSignedIn } from '../contract/people';
import type { Actor } from '../platform/access/actor';
import { Allow } from '../platform/access/allow';
import { SetsFileCookie } from '../platform/access/file-cookie';
import { CurrentActor } from '../platform/access/request-context';
import { one, type One, Returns } from '../platform/http/responses';
import { BoardReader } from './board.reader';
import {
  BoardData,
  BoardQuery,
  ProjectPageQuery,
  ShellData,
  TabCounts,
  WeekData,
} from './pages.dto';
import { ShellReader } from './shell.reader';

/** What a page of the web client opens with, in one answer. */
@Controller('v1/pages')
export class PagesController {
  constructor(
    private readonly shells: ShellReader,
    private readonly boards: BoardReader,
  ) {}

  @Get('shell')
  @SetsFileCookie()
  @Allow(anyoneSignedIn)
  @Returns(ShellData, 'For the web client: what every page needs')
  shell(@CurrentActor() actor: Actor): Promise<One<ShellData>> {
    return one(this.shells.get(actor));
  }

  @Get('board')
  @Allow(anyoneSignedIn)
  @Returns(BoardData, "For the web client: a project's board")
  board(@CurrentActor() actor: Actor, @Query() query: BoardQuery): Promise<One<BoardData>> {
    return one(this.boards.board(actor, query));
  }

  @Get('board-week')
  @Allow(anyoneSignedIn)
  @Returns(WeekData, 'For the web client: the part of a board that belongs to one week')
  week(@CurrentActor() actor: Actor, @Query() query: BoardQuery): Promise<One<WeekData>> {
    return one(this.boards.week(actor, query));
  }

  @Get('tab-counts')
  @Allow(anyoneSignedIn)
  @Returns(TabCounts, "For the web client: the counts on a project's tabs")
  tabCounts(
    @CurrentActor() actor: Actor,
    @Query() { project_id }: ProjectPageQuery,
  ): Promise<One<TabCounts>> {
    return one(this.boards.tabCounts(actor, project_id));
  }
}
