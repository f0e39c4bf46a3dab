import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { memberTypeOf } from '../../contract/people';
import { Clock } from '../../platform/clock/clock';
import { reviseRows } from '../../platform/database/rows';
import { query, queryIds, sql } from '../../platform/database/sql';
import { conflict, notFound } from '../../platform/errors/api-error';
import type { Work } from '../../platform/unit-of-work/unit-of-work';
import { assertDefined, idsOf, isEmpty } from '../../platform/utils/collections';
import { pictureFiles } from '../../records/files/file-fields';
import { FileLinks } from '../../records/files/file-links';
import { EmploymentService } from '../employment/employment.service';
import { OneTimeLinks } from '../links/one-time-links';
import { HandOvers } from '../offboarding/hand-over';
import { lockPeople } from '../people-lock';
import { FormerAddressEntity } from './former-address.entity';
import {
  assertDistinct,
  type MemberChanges,
  memberChangesIn,
  type Revision,
  touches,
} from './member-rules';
import { memberUpdated } from './member.events';
import type { Profile, UpdateMember } from './profile.dto';
import { ProfilesReader } from './profiles.reader';
import { loadAdminIds, storeRolesAndTeams } from './standing';
import { assertPasswordIsTrusted, assertWithinTokenLimits, powersGained } from './token-limits';

const EDITABLE = sql`name, email, avatar, phone, birthday, payment_information, employee_code,
  type, is_admin, level, status`;

/** Changes any number of members with the same few statements. */
@Injectable()
export class MemberUpdater {
  constructor(
    private readonly reader: ProfilesReader,
    private readonly files: FileLinks,
    private readonly links: OneTimeLinks,
    private readonly handOvers: HandOvers,
    private readonly employment: EmploymentService,
    private readonly clock: Clock,
  ) {}

  async update(work: Work, id: string, input: UpdateMember): Promise<Profile> {
    const { actor, manager } = work;
    await lockPeople(work);
    const [before] = await this.reader.loadAll(manager, actor, [id]);
    if (!before) throw notFound('Member');
    const changes = memberChangesIn(actor, before, input, await this.clock.today(manager));
    if (isEmpty(changes)) return before;

    const revision = { id, before, changes };
    await assertDistinct(manager, id, changes);
    await this.assertHoldingsFit(manager, revision);
    const [saved] = await this.revise(work, [revision]);
    return assertDefined(saved);
  }

  /** Stores changes that were checked under `lockPeople`. */
  async revise(work: Work, revisions: Revision[]): Promise<Profile[]> {
    const { actor, manager } = work;
    await this.store(work, revisions);
    const adminIds = await loadAdminIds(manager);
    if (adminIds.length === 0)
      throw conflict(
        'The last admin cannot be removed or demoted. Make someone else an admin first.',
      );

    await this.employment.follow(work, revisions);
    const saved = await this.reader.loadAll(manager, actor, idsOf(revisions));
    const updates = revisions.map(({ before }, index) => ({
      before,
      after: assertDefined(saved[index]),
    }));
    await this.applyTokenLimits(work, updates);
    work.emit(...updates.flatMap(({ before, after }) => memberUpdated(before, after, adminIds)));
    return saved;
  }

  async assertHoldingsFit(
    manager: EntityManager,
    { id, before, changes }: Revision,
  ): Promise<void> {
    const type = memberTypeOf(changes.permissions ?? []);
    const beyond = type && type !== 'Member' && (await this.handOvers.beyond(manager, id, type));
    if (beyond)
      throw conflict(`${before.name} has ${beyond}, which a ${type} cannot have`, 'permissions');
  }

  /** Call it once the members' rows are locked, so that none of them joins meanwhile. */
  private async applyTokenLimits(
    work: Work,
    updates: { before: Profile; after: Profile }[],
  ): Promise<void> {
    for (const { before, after } of updates) assertWithinTokenLimits(work.actor, before, after);

    const promoted = updates.filter(({ before, after }) => powersGained(before, after).length > 0);
    if (promoted.length === 0) return;
    const ids = promoted.map(({ after }) => after.id);
    const joinedByTokenLink = await queryIds(
      work.manager,
      sql`SELECT id FROM members WHERE id = ANY(${ids}) AND joined_by_token_link`,
    );
    for (const { before, after } of promoted)
      assertPasswordIsTrusted(before, after, joinedByTokenLink.includes(after.id));
    await this.links.endShownToApiTokens(work, ids);
  }

  private async store(work: Work, revisions: Revision[]): Promise<void> {
    const { manager } = work;
    const touching = (...fields: (keyof MemberChanges)[]): Revision[] =>
      revisions.filter(({ changes }) => touches(changes, fields));

    await this.files.replace(
      work,
      revisions.flatMap(({ id, changes }) =>
        pictureFiles({ kind: 'member', id }, 'avatar', changes.avatar),
      ),
    );
    await reviseRows(
      work,
      sql`members`,
      EDITABLE,
      revisions.map(({ id, changes }) => ({ id, columns: columnsOf(changes) })),
    );
    const formerAddresses = touching('email').map(({ id, before }) => ({
      member_id: id,
      email: before.email,
      ended_at: work.now,
    }));
    if (formerAddresses.length > 0) await manager.insert(FormerAddressEntity, formerAddresses);
    await storeRolesAndTeams(
      manager,
      touching('role_ids', 'team_ids').map(({ before, changes }) => ({ ...before, ...changes })),
    );
    // None may come back to life with a reactivation, nor a link work from an old address.
    for (const table of [sql`sessions`, sql`api_tokens`, sql`calendar_feeds`]) {
      await query(
        manager,
        sql`DELETE FROM ${table} WHERE member_id = ANY(${idsOf(touching('status'))})`,
      );
    }
    await this.links.endAllOf(work, idsOf(touching('status', 'email')));
  }
}

function columnsOf({ permissions, ...changes }: MemberChanges): object {
  return {
    ...changes,
    ...(permissions && {
      type: memberTypeOf(permissions),
      is_admin: permissions.includes('Admin'),
    }),
  };
}
