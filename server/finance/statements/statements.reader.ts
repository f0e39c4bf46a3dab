import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { DEFAULT_WORK_PAGE_SIZE } from '../../contract/limits';
import type { Viewer } from '../../contract/people';
import { Clock } from '../../platform/clock/clock';
import type { Page } from '../../platform/database/select-page';
import { allOf, isAnyOf, sql } from '../../platform/database/sql';
import { windowOf } from '../../platform/http/paging';
import { ProjectAccess } from '../../work/projects/project-access';
import { withLeftOut } from './draft-checks';
import { statementVisibleTo } from './statement.policy';
import { STATEMENT_SUMMARIES, STATEMENTS } from './statement.presenter';
import { Statement, StatementsQuery, StatementSummary } from './statements.dto';

@Injectable()
export class StatementsReader {
  constructor(
    private readonly manager: EntityManager,
    private readonly access: ProjectAccess,
    private readonly clock: Clock,
  ) {}

  async list(viewer: Viewer, filter: StatementsQuery): Promise<Page<StatementSummary>> {
    const { project_id } = filter;
    return STATEMENT_SUMMARIES.page(this.manager, {
      where: allOf(
        project_id && (await this.access.within(viewer, project_id)),
        statementVisibleTo(viewer),
        isAnyOf(sql`st.status`, filter.statuses),
      ),
      orderBy: sql`st.status = 'DRAFT' DESC, st.number DESC NULLS LAST, st.created_at DESC, st.id`,
      window: windowOf(filter, DEFAULT_WORK_PAGE_SIZE),
    });
  }

  async get(viewer: Viewer, id: string): Promise<Statement> {
    const statement = await STATEMENTS.load(this.manager, id, statementVisibleTo(viewer));
    return withLeftOut(this.manager, statement, await this.clock.today(this.manager));
  }
}
