import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { isAdmin } from '../../contract/people';
import type { EventType } from '../../contract/record-kinds';
import { creationStamp } from '../../platform/database/record.entity';
import { reviseRows } from '../../platform/database/rows';
import { insertRows, query, sql } from '../../platform/database/sql';
import { forbidden } from '../../platform/errors/api-error';
import { changesAsked } from '../../platform/http/expected';
import type { DomainEvent, States } from '../../platform/unit-of-work/domain-event';
import { forNotifier } from '../../platform/unit-of-work/notice';
import type { Work } from '../../platform/unit-of-work/unit-of-work';
import { isEmpty, missingFrom, uniqueIds } from '../../platform/utils/collections';
import { assertUnique, assertUnused } from '../catalogue-rules';
import { catalogueEvent } from '../catalogue.events';
import { assertActiveStaff, assertActiveWorkers } from '../members/active-members';
import { lockPeople } from '../people-lock';
import { TEAMS } from './team.presenter';
import type { CreateTeam, Team, UpdateTeam } from './teams.dto';

const TABLE = { table: sql`teams`, what: 'team' };

type Roster = Pick<Team, 'leader_id' | 'member_ids'>;

const eventOf = (type: EventType, states: States<Team>): DomainEvent =>
  catalogueEvent(type, 'team', { ...states, fields: ['name', 'leader_id', 'member_ids'] });

@Injectable()
export class TeamsService {
  async create(work: Work, { name, leader_id = null, member_ids = [] }: CreateTeam): Promise<Team> {
    const { manager, now } = work;
    await lockPeople(work);
    await assertUnique(manager, TABLE, { name });
    await assertCanJoin(manager, { leader_id, member_ids });
    const row = { name, leader_id, ...creationStamp(now) };
    await insertRows(manager, sql`teams`, [row]);
    await storeRoster(manager, row.id, { leader_id, member_ids });

    const after = await TEAMS.load(manager, row.id);
    work.emit(eventOf('team.created', { after }));
    return after;
  }

  async update(work: Work, id: string, input: UpdateTeam): Promise<Team> {
    const { manager, actor } = work;
    await lockPeople(work);
    const before = await TEAMS.load(manager, id);
    if (!isAdmin(actor) && before.leader_id !== actor.id)
      throw forbidden("Only a team's leader or an admin can change it");
    const { leader_id = before.leader_id } = input;
    const member_ids = input.member_ids && uniqueIds([...input.member_ids, leader_id]).sort();
    const changes = changesAsked(before, { ...input, member_ids });
    if (isEmpty(changes)) return before;
    if (!isAdmin(actor) && ('name' in changes || 'leader_id' in changes))
      throw forbidden("Only an admin can change a team's name or leader");

    await assertUnique(manager, { ...TABLE, exceptId: id }, { name: changes.name });
    await assertCanJoin(manager, {
      leader_id: changes.leader_id ?? null,
      member_ids: missingFrom(before.member_ids, changes.member_ids ?? []),
    });
    await reviseRows(work, sql`teams`, sql`name, leader_id`, [{ id, columns: changes }]);
    await storeRoster(manager, id, { ...before, ...changes });

    const after = await TEAMS.load(manager, id);
    work.emit(forNotifier(eventOf('team.updated', { before, after })));
    return after;
  }

  async remove(work: Work, id: string): Promise<void> {
    const { manager } = work;
    await lockPeople(work);
    // Waits for a project that is naming it just now.
    await query(manager, sql`SELECT FROM teams WHERE id = ${id} FOR UPDATE`);
    const before = await TEAMS.load(manager, id);
    await assertUnused(manager, before.name, {
      member: sql`team_members WHERE team_id = ${id}`,
      goal: sql`management_goals WHERE team_id = ${id} AND deleted_at IS NULL`,
      project: sql`project_teams JOIN projects p ON p.id = project_id WHERE team_id = ${id} AND p.deleted_at IS NULL`,
    });
    await query(manager, sql`DELETE FROM teams WHERE id = ${id}`);
    work.emit(eventOf('team.deleted', { before }));
  }
}

/** A leader is always in their team. */
async function storeRoster(
  manager: EntityManager,
  id: string,
  { leader_id, member_ids }: Roster,
): Promise<void> {
  await query(manager, sql`DELETE FROM team_members WHERE team_id = ${id}`);
  const rows = uniqueIds([...member_ids, leader_id]).map((member_id) => ({
    team_id: id,
    member_id,
  }));
  await insertRows(manager, sql`team_members`, rows);
}

async function assertCanJoin(
  manager: EntityManager,
  { leader_id, member_ids }: Roster,
): Promise<void> {
  await assertActiveWorkers(manager, 'member_ids', member_ids);
  await assertActiveStaff(manager, 'leader_id', [leader_id]);
}
