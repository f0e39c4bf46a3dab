import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { DEFAULT_WORK_PAGE_SIZE } from '../../contract/limits';
import { defineMessages, msg } from '../../contract/messages';
import { isAdmin } from '../../contract/people';
import { PERSON_JSON } from '../../platform/access/person';
import { RecordSource } from '../../platform/database/record-source';
import { creationStamp } from '../../platform/database/record.entity';
import { updateRecord } from '../../platform/database/rows';
import type { Page } from '../../platform/database/select-page';
import { allOf, contains, jsonList, nameOrder, query, sql } from '../../platform/database/sql';
import { deleteFrom, insertMany, insertOne } from '../../platform/database/writes';
import { forbidden } from '../../platform/errors/api-error';
import { changesAsked } from '../../platform/http/expected';
import { windowOf } from '../../platform/http/paging';
import { forNotifier } from '../../platform/unit-of-work/notice';
import type { Transaction } from '../../platform/unit-of-work/unit-of-work';
import { isEmpty, missingFrom, pick, uniqueIds } from '../../platform/utils/collections';
import { assertUnique, assertUnused, groupEvent } from '../groups/groups';
import { lockPeople } from '../locks/people-lock';
import { assertActiveNonClients, assertActiveStaff } from '../members/active-members';
import { BY_MEMBER_NAME } from '../members/member-sql';
import { TeamMemberEntity } from '../members/member.entity';
import { TeamEntity } from '../members/team.entity';
import type { CreateTeam, Team, TeamsQuery, UpdateTeam } from './teams.dto';

const ERRORS = defineMessages('team', {
  notLeader: "Only a team's leader or an admin can change it",
  adminOnlyFields: "Only an admin can change a team's name or leader",
});

export const TEAMS = new RecordSource<Team>({
  what: msg('Team'),
  id: sql`t.id`,
  columns: sql`t.id, t.version, t.created_at, t.updated_at, t.name, t.leader_id,
    ARRAY(SELECT member_id FROM team_members WHERE team_id = t.id ORDER BY member_id) AS member_ids,
    ${jsonList(PERSON_JSON, sql`team_members tm JOIN members m ON m.id = tm.member_id WHERE tm.team_id = t.id`, BY_MEMBER_NAME)} AS members`,
  from: sql`teams t`,
});

type Roster = Pick<Team, 'leader_id' | 'member_ids'>;

@Injectable()
export class TeamsService {
  constructor(private readonly manager: EntityManager) {}

  list(filter: TeamsQuery): Promise<Page<Team>> {
    const { name, leader_id, memberIds } = filter;
    return TEAMS.page(this.manager, {
      where: allOf(
        contains(sql`t.name`, name),
        leader_id && sql`t.leader_id = ${leader_id}`,
        !!memberIds?.length &&
          sql`t.id IN (SELECT team_id FROM team_members WHERE member_id = ANY(${memberIds}))`,
      ),
      orderBy: nameOrder(sql`t.name`),
      window: windowOf(filter, DEFAULT_WORK_PAGE_SIZE),
    });
  }

  async create(
    tx: Transaction,
    { name, leader_id = null, member_ids = [] }: CreateTeam,
  ): Promise<Team> {
    const { manager, now } = tx;
    await lockPeople(tx);
    await assertUnique(manager, TeamEntity, 'team', { name });
    await assertCanJoin(manager, { leader_id, member_ids });
    const row = { name, leader_id, ...creationStamp(now) };
    await insertOne(tx, TeamEntity, row);
    await storeRoster(tx, row.id, { leader_id, member_ids });

    const after = await TEAMS.load(manager, row.id);
    tx.emit(groupEvent('team', 'created', { after }));
    return after;
  }

  async update(tx: Transaction, id: string, input: UpdateTeam): Promise<Team> {
    const { manager, actor } = tx;
    await lockPeople(tx);
    const before = await TEAMS.load(manager, id);
    if (!isAdmin(actor) && before.leader_id !== actor.id) throw forbidden(ERRORS.notLeader);
    const { leader_id = before.leader_id } = input;
    const member_ids = input.member_ids && uniqueIds([...input.member_ids, leader_id]).sort();
    const changes = changesAsked(before, { ...input, member_ids });
    if (isEmpty(changes)) return before;
    if (!isAdmin(actor) && ('name' in changes || 'leader_id' in changes))
      throw forbidden(ERRORS.adminOnlyFields);

    await assertUnique(manager, TeamEntity, 'team', { name: changes.name }, id);
    await assertCanJoin(manager, {
      leader_id: changes.leader_id ?? null,
      member_ids: missingFrom(before.member_ids, changes.member_ids ?? []),
    });
    await updateRecord(tx, TeamEntity, id, pick(changes, ['name', 'leader_id']));
    await storeRoster(tx, id, { ...before, ...changes });

    const after = await TEAMS.load(manager, id);
    tx.emit(forNotifier(groupEvent('team', 'updated', { before, after })));
    return after;
  }

  async remove(tx: Transaction, id: string): Promise<void> {
    const { manager } = tx;
    await lockPeople(tx);
    // Waits for any transaction that is adding the team to a project.
    await query(manager, sql`SELECT FROM teams WHERE id = ${id} FOR UPDATE`);
    const before = await TEAMS.load(manager, id);
    await assertUnused(manager, before.name, {
      members: sql`team_members WHERE team_id = ${id}`,
      goals: sql`management_goals WHERE team_id = ${id} AND deleted_at IS NULL`,
      projects: sql`project_teams JOIN projects p ON p.id = project_id WHERE team_id = ${id} AND p.deleted_at IS NULL`,
    });
    await deleteFrom(tx, TeamEntity, { id });
    tx.emit(groupEvent('team', 'deleted', { before }));
  }
}

/** A leader is always in their team. */
async function storeRoster(tx: Transaction, team_id: string, roster: Roster): Promise<void> {
  const ids = uniqueIds([...roster.member_ids, roster.leader_id]);
  const rows = ids.map((member_id) => ({ team_id, member_id }));
  await deleteFrom(tx, TeamMemberEntity, { team_id });
  await insertMany(tx, TeamMemberEntity, rows);
}

async function assertCanJoin(
  manager: EntityManager,
  { leader_id, member_ids }: Roster,
): Promise<void> {
  await assertActiveNonClients(manager, 'member_ids', member_ids);
  await assertActiveStaff(manager, 'leader_id', [leader_id]);
}
