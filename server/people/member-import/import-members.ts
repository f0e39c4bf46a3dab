import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import type { Actor } from '../../platform/access/actor';
import { Clock } from '../../platform/clock/clock';
import { query, sql } from '../../platform/database/sql';
import { answerOf, importEvent } from '../../platform/spreadsheets/import-form';
import type { Table } from '../../platform/spreadsheets/table';
import type { Work } from '../../platform/unit-of-work/unit-of-work';
import { chunksOf } from '../../platform/utils/chunks';
import { byId, idsOf, pick } from '../../platform/utils/collections';
import { inTimeSlices } from '../../platform/utils/time-slices';
import { DatedChanges } from '../dated-changes/dated-changes';
import { withStartDate } from '../employment/employment-edits';
import { assertMayKeepOwnEmployment } from '../employment/employment.policy';
import { MemberUpdater } from '../members/member-updater';
import type { InvitedMember } from '../members/members.dto';
import { MembersService } from '../members/members.service';
import { ProfilesReader } from '../members/profiles.reader';
import { lockPeople } from '../people-lock';
import { ImportPlanner, type Plan } from './import-plan';
import type { Catalogue } from './member-cells';
import type { MemberImport } from './member-import.dto';

/** Gives about a thousand newcomers to a chunk. */
const MEMBER_SIZE = 1000;

type MemberTable = Table<string>;

const answerFor = ({ rows }: Plan, table: MemberTable): MemberImport => ({
  ...answerOf(rows, table),
  rows,
  invitations: [],
});

/** Invites the addresses that are new and updates the others, so a file is safe to import again. */
@Injectable()
export class ImportMembers {
  constructor(
    private readonly dataSource: DataSource,
    private readonly clock: Clock,
    private readonly profiles: ProfilesReader,
    private readonly members: MembersService,
    private readonly updater: MemberUpdater,
    private readonly datedChanges: DatedChanges,
  ) {}

  async preview(actor: Actor, table: MemberTable): Promise<MemberImport> {
    return answerFor(await this.plan(this.dataSource.manager, actor, table), table);
  }

  async run(work: Work, fileName: string, table: MemberTable): Promise<MemberImport> {
    await lockPeople(work);
    const plan = await this.plan(work.manager, work.actor, table);
    const answer = answerFor(plan, table);
    if (answer.errors.length > 0) return { ...answer, created: 0, updated: 0 };

    for (const revisions of chunksOf(plan.revisions)) await this.updater.revise(work, revisions);
    const invited: InvitedMember[] = [];
    for (const newcomers of chunksOf(plan.newcomers, () => MEMBER_SIZE))
      invited.push(...(await this.members.inviteMany(work, newcomers)));
    work.emit(importEvent(fileName, pick(answer, ['created', 'updated'])));
    return {
      ...answer,
      invitations: invited.map((member) => pick(member, ['name', 'email', 'invitation_url'])),
    };
  }

  private async plan(manager: EntityManager, actor: Actor, { rows }: MemberTable): Promise<Plan> {
    const catalogue: Catalogue = {
      roles: await query(manager, sql`SELECT id, name, code FROM roles`),
      teams: await query(manager, sql`SELECT id, name FROM teams`),
      today: await this.clock.today(manager),
    };
    const holders = await ImportPlanner.loadHolders(manager);
    const profiles = byId(await this.profiles.loadAll(manager, actor, idsOf(holders)));
    const assertEmploymentFits = await this.datedChanges.loadEmploymentCheck(manager);
    const planner = new ImportPlanner(actor, catalogue, holders, profiles, async (revision) => {
      await this.updater.assertHoldingsFit(manager, revision);
      const { start_date } = revision.changes;
      if (start_date === undefined) return;
      if (revision.id === actor.id) await assertMayKeepOwnEmployment(manager, actor);
      await assertEmploymentFits(revision.id, ({ items, parking }) => ({
        items: withStartDate(items, start_date),
        parking,
      }));
    });
    for await (const row of inTimeSlices(rows)) await planner.add(row);
    return planner.plan;
  }
}
