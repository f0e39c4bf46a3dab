import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { DEFAULT_WORK_PAGE_SIZE } from '../../contract/limits';
import { type Page, selectPage } from '../../platform/database/select-page';
import { allOf, contains, folded, jsonList, sql } from '../../platform/database/sql';
import { windowOf } from '../../platform/http/paging';
import { BY_MEMBER_NAME, PERSON_JSON } from '../members/member-sql';
import type { Team, TeamsQuery } from './teams.dto';

@Injectable()
export class TeamsReader {
  constructor(private readonly dataSource: DataSource) {}

  list(filter: TeamsQuery): Promise<Page<Team>> {
    const roster = sql`team_members tm JOIN members m ON m.id = tm.member_id WHERE tm.team_id = team.id`;
    return selectPage(this.dataSource.manager, {
      columns: sql`id, name, leader_id, ${jsonList(PERSON_JSON, roster, BY_MEMBER_NAME)} AS members`,
      from: sql`teams team`,
      where: allOf(
        contains(sql`name`, filter.name),
        filter.leader_id && sql`leader_id = ${filter.leader_id}`,
        !!filter.memberIds?.length &&
          sql`EXISTS (SELECT FROM ${roster} AND m.id = ANY(${filter.memberIds}))`,
      ),
      orderBy: sql`${folded(sql`name`)}, id`,
      window: windowOf(filter, DEFAULT_WORK_PAGE_SIZE),
      present: (team: Team) => team,
    });
  }
}
