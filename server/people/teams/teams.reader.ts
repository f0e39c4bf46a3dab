import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { DEFAULT_WORK_PAGE_SIZE } from '../../contract/limits';
import { RecordSource } from '../../platform/database/record-source';
import { withInstants } from '../../platform/database/record.entity';
import type { Page } from '../../platform/database/select-page';
import { allOf, contains, folded, jsonList, sql } from '../../platform/database/sql';
import { windowOf } from '../../platform/http/paging';
import { BY_MEMBER_NAME, PERSON_JSON } from '../members/member-sql';
import type { Team, TeamsQuery } from './teams.dto';

export const TEAMS = new RecordSource({
  what: 'Team',
  id: sql`t.id`,
  columns: sql`t.id, t.version, t.created_at, t.updated_at, t.name, t.leader_id,
    ARRAY(SELECT member_id FROM team_members WHERE team_id = t.id ORDER BY member_id) AS member_ids,
    ${jsonList(PERSON_JSON, sql`team_members tm JOIN members m ON m.id = tm.member_id WHERE tm.team_id = t.id`, BY_MEMBER_NAME)} AS members`,
  from: sql`teams t`,
  exists: sql`TRUE`,
  present: withInstants<Team>,
});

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
