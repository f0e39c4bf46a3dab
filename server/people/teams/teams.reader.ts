import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { DEFAULT_WORK_PAGE_SIZE } from '../../contract/limits';
import type { Page } from '../../platform/database/select-page';
import { allOf, contains, folded, sql } from '../../platform/database/sql';
import { windowOf } from '../../platform/http/paging';
import { TEAMS } from './team.presenter';
import type { Team, TeamsQuery } from './teams.dto';

@Injectable()
export class TeamsReader {
  constructor(private readonly dataSource: DataSource) {}

  list(filter: TeamsQuery): Promise<Page<Team>> {
    const { name, leader_id, memberIds } = filter;
    return TEAMS.page(this.dataSource.manager, {
      where: allOf(
        contains(sql`t.name`, name),
        leader_id && sql`t.leader_id = ${leader_id}`,
        !!memberIds?.length &&
          sql`t.id IN (SELECT team_id FROM team_members WHERE member_id = ANY(${memberIds}))`,
      ),
      orderBy: folded(sql`t.name`),
      window: windowOf(filter, DEFAULT_WORK_PAGE_SIZE),
    });
  }
}
