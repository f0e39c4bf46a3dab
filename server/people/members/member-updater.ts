import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { memberTypeOf, SYSTEM_ROLE_LABELS } from '../../contract/people';
import { Clock } from '../../platform/clock/clock';
import { updateRecords } from '../../platform/database/rows';
import { queryIds, sql } from '../../platform/database/sql';
import type { EntityClass } from '../../platform/database/tables';
import { deleteFrom, insertMany } from '../../platform/database/writes';
import { conflict } from '../../platform/errors/api-error';
import type { Transaction } from '../../platform/unit-of-work/unit-of-work';
import { assertDefined, idsOf, isEmpty, pick } from '../../platform/utils/collections';
import { pictureFiles } from '../../records/files/file-fields';
import { FileLinks } from '../../records/files/file-links';
import { ApiTokenEntity } from '../credentials/api-token.entity';
import { CalendarFeedEntity } from '../credentials/calendar-feed.entity';
import { SessionEntity } from '../credentials/session.entity';
import { DatedChanges } from '../dated-changes/dated-changes';
import { loadEmployments } from '../employment/employment-store';
import { EmploymentService } from '../employment/employment.service';
import { OneTimeLinks } from '../links/one-time-links';
import { lockPeople } from '../locks/people-lock';
import { FormerAddressEntity } from './former-address.entity';
import { HandOvers } from './hand-over';
import { EMPLOYMENT_FIELDS, employmentAfter } from './member-employment';
import {
  assertDistinct,
  type MemberChanges,
  memberChangesIn,
  type MemberUpdate,
  touches,
} from './member-rules';
import { MemberEntity } from './member.entity';
import { memberUpdated } from './member.events';
import { MEMBER_ERRORS } from './member.messages';
import { loadAdminIds, storeRolesAndTeams } from './membership';
import type { Profile, UpdateMember } from './profile.dto';
import { ProfilesReader } from './profiles.reader';
import { assertPasswordIsTrusted, assertWithinTokenLimits, powersGained } from './token-limits';

/** The fields that are stored as they are sent. */
const PROFILE_FIELDS = [
  'name',
  'email',
  'avatar',
  'phone',
  'birthday',
  'payment_information',
  'employee_code',
  'level',
  'status',
] as const;

/** Changes any number of members with the same few statements. */
@Injectable()
export class MemberUpdater {
  constructor(
    private readonly reader: ProfilesReader,
    private readonly files: FileLinks,
    private readonly links: OneTimeLinks,
    private readonly handOvers: HandOvers,
    private readonly employment: EmploymentService,
    private readonly datedChanges: DatedChanges,
    private readonly clock: Clock,
  ) {}

  async update(tx: Transaction, id: string, input: UpdateMember): Promise<Profile> {
    const { actor, manager } = tx;
    await lockPeople(tx);
    const before = await this.reader.get(actor, id, manager);
    const changes = memberChangesIn(actor, before, input, await this.clock.today(manager));
    if (isEmpty(changes)) return before;

    const update = { id, before, changes };
    await assertDistinct(manager, id, changes);
    await this.assertHoldingsFit(manager, update);
    const [saved] = await this.save(tx, [update]);
    return assertDefined(saved);
  }

  /** Stores changes that were checked under `lockPeople`. */
  async save(tx: Transaction, updates: MemberUpdate[]): Promise<Profile[]> {
    const { actor, manager } = tx;
    await this.store(tx, updates);
    const adminIds = await loadAdminIds(manager);
    if (adminIds.length === 0) throw conflict(MEMBER_ERRORS.lastAdmin);

    await this.updateEmployment(tx, updates);
    const saved = await this.reader.loadAll(manager, actor, idsOf(updates));
    const pairs = updates.map(({ before }, index) => ({
      before,
      after: assertDefined(saved[index]),
    }));
    await this.applyTokenLimits(tx, pairs);
    tx.emit(...pairs.flatMap(({ before, after }) => memberUpdated(before, after, adminIds)));
    return saved;
  }

  async assertHoldingsFit(
    manager: EntityManager,
    { id, before, changes }: MemberUpdate,
  ): Promise<void> {
    const type = memberTypeOf(changes.permissions ?? []);
    const holdings =
      type && type !== 'Member' && (await this.handOvers.forbiddenHoldings(manager, id, type));
    if (holdings)
      throw conflict(
        MEMBER_ERRORS.holdsTooMuch({ name: before.name, holdings, type: SYSTEM_ROLE_LABELS[type] }),
        'permissions',
      );
  }

  private async updateEmployment(tx: Transaction, all: MemberUpdate[]): Promise<void> {
    const updates = all.filter(({ changes }) => touches(changes, EMPLOYMENT_FIELDS));
    if (updates.length === 0) return;
    const dates = await this.datedChanges.lock(tx);
    const employments = await loadEmployments(tx.manager, idsOf(updates));
    const edits = updates.map(({ id, before: member, changes }) => {
      const before = assertDefined(employments.get(id));
      const after = employmentAfter(before, member, changes, dates);
      const isPlainDeparture = !touches(changes, ['start_date', 'has_parking', 'last_day']);
      return { member, before, after, isPlainDeparture };
    });
    await this.employment.save(tx, edits);
  }

  /** Call it once the members' rows are locked, so that none of them joins meanwhile. */
  private async applyTokenLimits(
    tx: Transaction,
    pairs: { before: Profile; after: Profile }[],
  ): Promise<void> {
    for (const { before, after } of pairs) assertWithinTokenLimits(tx.actor, before, after);

    const promoted = pairs.filter(({ before, after }) => powersGained(before, after).length > 0);
    if (promoted.length === 0) return;
    const ids = promoted.map(({ after }) => after.id);
    const joinedByTokenLink = await queryIds(
      tx.manager,
      sql`SELECT id FROM members WHERE id = ANY(${ids}) AND joined_by_token_link`,
    );
    for (const { before, after } of promoted)
      assertPasswordIsTrusted(before, after, joinedByTokenLink.includes(after.id));
    await this.links.endShownToApiTokens(tx, ids);
  }

  private async store(tx: Transaction, updates: MemberUpdate[]): Promise<void> {
    const touching = (...fields: (keyof MemberChanges)[]): MemberUpdate[] =>
      updates.filter(({ changes }) => touches(changes, fields));

    await this.files.replace(
      tx,
      updates.flatMap(({ id, changes }) =>
        pictureFiles({ kind: 'member', id }, 'avatar', changes.avatar),
      ),
    );
    const rows = updates.map(({ id, changes: { permissions, ...changes } }) => ({
      id,
      ...pick(changes, PROFILE_FIELDS),
      ...(permissions && {
        type: memberTypeOf(permissions),
        is_admin: permissions.includes('Admin'),
      }),
    }));
    await updateRecords(tx, MemberEntity, rows);
    const formerAddresses = touching('email').map(({ id, before }) => ({
      member_id: id,
      email: before.email,
      ended_at: tx.now,
    }));
    await insertMany(tx, FormerAddressEntity, formerAddresses);
    await storeRolesAndTeams(
      tx,
      touching('role_ids', 'team_ids').map(({ before, changes }) => ({ ...before, ...changes })),
    );
    // Deleted, so that none works again after a reactivation, and no link from an old address.
    const credentials: EntityClass<{ member_id: string }>[] = [
      SessionEntity,
      ApiTokenEntity,
      CalendarFeedEntity,
    ];
    for (const entity of credentials)
      await deleteFrom(tx, entity, {
        member_id: idsOf(touching('status')),
      });
    await this.links.endAllOf(tx, idsOf(touching('status', 'email')));
  }
}
