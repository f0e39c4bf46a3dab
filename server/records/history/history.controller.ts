import { Controller, Get, Param, Query, type Type } from '@nestjs/common';
import { ApiOperation } from '@nestjs/swagger';
import { textOf } from '../../contract/message-text';
import { anyoneSignedIn } from '../../contract/people';
import { type KindName, nounOf } from '../../contract/record-kinds';
import { capitalised } from '../../contract/text';
import type { Actor } from '../../platform/access/actor';
import { Allow } from '../../platform/access/allow';
import { CurrentActor } from '../../platform/access/request-context';
import { RecordParam } from '../../platform/http/common.dto';
import { PageQuery } from '../../platform/http/paging';
import { ReturnsList } from '../../platform/http/responses';
import { BEHIND, type History, HistoryLine } from './history.dto';
import { HistoryReader } from './history.reader';

/** Serves `GET {path}/:id/history` for a kind. Its module lists the result among its controllers. */
export function historyController(kind: KindName, path: string, noun = textOf(nounOf(kind))): Type {
  // eslint-disable-next-line weekline/no-bare-text -- the API's document is in English
  const summary = `A ${noun}'s history, latest first`;
  const operationId = `History_historyOf${kind.split('-').map(capitalised).join('')}`;

  @Controller(path)
  class HistoryController {
    constructor(private readonly reader: HistoryReader) {}

    @Get(':id/history')
    @Allow(anyoneSignedIn)
    @ApiOperation({ summary, operationId })
    @ReturnsList(HistoryLine, summary, BEHIND)
    list(
      @CurrentActor() actor: Actor,
      @Param() { id }: RecordParam,
      @Query() paging: PageQuery,
    ): Promise<History> {
      return this.reader.historyOf(actor, kind, id, paging);
    }
  }
  return HistoryController;
}
