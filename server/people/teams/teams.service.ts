import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { assertExist } from '../../platform/database/references';
import { insertRows, query, sql } from '../../platform/database/sql';
import { changesAsked } from '../../platform/http/expected';
import { isEmpty, missingFrom, pick, uniqueIds } from '../../platform/records';
import { loggedEvent } from '../../platform/unit-of-work/domain-event';
import type { Work } from '../../platform/unit-of-work/unit-of-work';
import { ACTIVE_WORKERS } from '../members/member-sql';
import { SOMEONE_CHANGED } from '../members/member.events';
import type { Team, UpdateTeam } from './teams.dto';
import { TEAMS } from './teams.reader';

@Injectable()
export class TeamsService {
  async update(work: Work, id: string, input: UpdateTeam): Promise<Team> {
    const { manager, now } = work;
    await query(manager, sql`SELECT FROM teams WHERE id = ${id} FOR NO KEY UPDATE`);
    const before = await TEAMS.load(manager, id);
    const { leader_id = before.leader_id, member_ids: asked = before.member_ids } = input;
    // A leader is always in their team.
    const member_ids = uniqueIds([...asked, leader_id]).sort();
    const changes = changesAsked(before, { ...input, member_ids });
    if (isEmpty(changes)) return before;
    await assertCanJoin(manager, 'member_ids', missingFrom(before.member_ids, asked));
    await assertCanJoin(manager, 'leader_id', uniqueIds([changes.leader_id]));

    await query(
      manager,
      sql`UPDATE teams SET leader_id = ${leader_id}, version = version + 1, updated_at = ${now} WHERE id = ${id}`,
    );
    await query(manager, sql`DELETE FROM team_members WHERE team_id = ${id}`);
    await insertRows(
      manager,
      sql`team_members`,
      member_ids.map((member_id) => ({ team_id: id, member_id })),
    );

    const after = await TEAMS.load(manager, id);
    const subject = { kind: 'team', id, name: after.name, project_id: null } as const;
    work.emit({
      ...loggedEvent('team.updated', subject, SOMEONE_CHANGED),
      before: pick(before, ['leader_id', 'member_ids']),
      after: pick(after, ['leader_id', 'member_ids']),
    });
    return after;
  }
}

async function assertCanJoin(manager: EntityManager, field: string, ids: string[]): Promise<void> {
  await assertExist(manager, {
    table: ACTIVE_WORKERS,
    ids,
    field,
    what: 'active member or freelancer',
  });
}
