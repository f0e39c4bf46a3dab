import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import type { Actor } from '../../platform/access/actor';
import { Clock } from '../../platform/clock/clock';
import { query, sql } from '../../platform/database/sql';
import { answerOf, importEvent } from '../../platform/spreadsheets/import-form';
import type { Table } from '../../platform/spreadsheets/table';
import type { Transaction } from '../../platform/unit-of-work/unit-of-work';
import { chunksOf } from '../../platform/utils/chunks';
import { byId, idsOf, pick } from '../../platform/utils/collections';
import { inTimeSlices } from '../../platform/utils/time-slices';
import { DatedChanges } from '../dated-changes/dated-changes';
import { withStartDate } from '../employment/employment-edits';
import { assertMayEditOwnEmployment } from '../employment/employment.policy';
import { lockPeople } from '../locks/people-lock';
import { MemberUpdater } from '../members/member-updater';
import type { InvitedMember } from '../members/members.dto';
import { MembersService } from '../members/members.service';
import { ProfilesReader } from '../members/profiles.reader';
import { type ExistingMember, ImportPlanner, type Plan } from './import-plan';
import type { Lookups } from './member-cells';
import type { MemberImport } from './member-import.dto';

/** Gives about a thousand new members to a chunk. */
const MEMBER_SIZE = 1000;

type MemberTable = Table<string>;

const answerFor = ({ rows }: Plan, table: MemberTable): MemberImport => ({
  ...answerOf(rows, table),
  rows,
  invitations: [],
});

/** Invites the addresses that are new and updates the others, so a file is safe to import again. */
@Injectable()
export class MemberImportService {
  constructor(
    private readonly manager: EntityManager,
    private readonly clock: Clock,
    private readonly profiles: ProfilesReader,
    private readonly members: MembersService,
    private readonly updater: MemberUpdater,
    private readonly datedChanges: DatedChanges,
  ) {}

  async preview(actor: Actor, table: MemberTable): Promise<MemberImport> {
    return answerFor(await this.plan(this.manager, actor, table), table);
  }

  async run(tx: Transaction, fileName: string, table: MemberTable): Promise<MemberImport> {
    await lockPeople(tx);
    const plan = await this.plan(tx.manager, tx.actor, table);
    const answer = answerFor(plan, table);
    if (answer.errors.length > 0) return { ...answer, created: 0, updated: 0 };

    for (const updates of chunksOf(plan.updates)) await this.updater.save(tx, updates);
    const invited: InvitedMember[] = [];
    for (const newMembers of chunksOf(plan.newMembers, () => MEMBER_SIZE))
      invited.push(...(await this.members.inviteMany(tx, newMembers)));
    tx.emit(importEvent(fileName, pick(answer, ['created', 'updated'])));
    return {
      ...answer,
      invitations: invited.map((member) => pick(member, ['name', 'email', 'invitation_url'])),
    };
  }

  private async plan(manager: EntityManager, actor: Actor, { rows }: MemberTable): Promise<Plan> {
    const lookups: Lookups = {
      roles: await query(manager, sql`SELECT id, name, code FROM roles`),
      teams: await query(manager, sql`SELECT id, name FROM teams`),
      today: await this.clock.today(manager),
    };
    const members = await query<ExistingMember>(
      manager,
      sql`SELECT id, name, email, employee_code, birthday, joined_by_token_link FROM members`,
    );
    const profiles = byId(await this.profiles.loadAll(manager, actor, idsOf(members)));
    const assertEmploymentFits = await this.datedChanges.loadEmploymentCheck(manager);
    const planner = new ImportPlanner(actor, lookups, members, profiles, async (update) => {
      await this.updater.assertHoldingsFit(manager, update);
      const { start_date } = update.changes;
      if (start_date === undefined) return;
      if (update.id === actor.id) await assertMayEditOwnEmployment(manager, actor);
      await assertEmploymentFits(update.id, ({ items, parking }) => ({
        items: withStartDate(items, start_date),
        parking,
      }));
    });
    for await (const row of inTimeSlices(rows)) await planner.add(row);
    return planner.plan;
  }
}
