import { Controller, Get, Param, Query } from '@nestjs/common';
import { isStaff } from '../../contract/people';
import type { Actor } from '../../platform/access/actor';
import { Allow } from '../../platform/access/allow';
import { CurrentActor } from '../../platform/access/request-context';
import { type Sql, sql } from '../../platform/database/sql';
import { IdParam } from '../../platform/http/common.dto';
import { PageQuery } from '../../platform/http/paging';
import { ReturnsList } from '../../platform/http/responses';
import { BEHIND, type History, HistoryLine } from '../../records/history/history.dto';
import { HistoryReader } from '../../records/history/history.reader';
import { ManagementGoalsReader } from './goals.reader';

/** An earlier impact may name a project that the reader cannot see. The other two fields are only ids. */
const HIDDEN_FIELDS = ['impact', 'owner_id', 'assignee_id'];

const isEditOf = (id: string): Sql => sql`entity_type = 'management-goal' AND entity_id = ${id}
  AND action IN ('management_goal.created', 'management_goal.updated')
  AND data - ${HIDDEN_FIELDS}::text[] <> '{}'`;

@Controller('v1/goals')
export class ManagementGoalHistoryController {
  constructor(
    private readonly goals: ManagementGoalsReader,
    private readonly history: HistoryReader,
  ) {}

  @Get(':id/history')
  @Allow(isStaff)
  @ReturnsList(HistoryLine, 'The edits of a management goal, latest first', BEHIND)
  async list(
    @CurrentActor() actor: Actor,
    @Param() { id }: IdParam,
    @Query() paging: PageQuery,
  ): Promise<History> {
    await this.goals.get(actor, id);
    return this.history.historyFrom({ where: isEditOf(id), omitted: HIDDEN_FIELDS }, paging);
  }
}
