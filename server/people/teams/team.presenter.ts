import { PERSON_JSON } from '../../platform/access/person';
import { RecordSource } from '../../platform/database/record-source';
import { withInstants } from '../../platform/database/record.entity';
import { jsonList, sql } from '../../platform/database/sql';
import { BY_MEMBER_NAME } from '../members/member-sql';
import type { Team } from './teams.dto';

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
