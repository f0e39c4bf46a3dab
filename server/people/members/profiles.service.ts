import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { isAdmin, isClient, keepsEmployment, type Viewer } from '../../contract/people';
import { isSameName, looksLikePhone, PHONE_MESSAGE } from '../../contract/text';
import { Clock } from '../../platform/clock/clock';
import { revisionStamp } from '../../platform/database/record.entity';
import { query, sql } from '../../platform/database/sql';
import { conflict, forbidden, invalid } from '../../platform/http/api-error';
import type { Named } from '../../platform/http/common.dto';
import { changesAsked } from '../../platform/http/expected';
import { isEmpty, plainOf } from '../../platform/records';
import { FileLinks, pictureFiles } from '../../platform/storage/file-links';
import type { Work } from '../../platform/unit-of-work/unit-of-work';
import { MemberEntity } from './member.entity';
import { memberUpdated } from './member.events';
import type { Profile, UpdateMember } from './profile.dto';
import { ProfilesReader } from './profiles.reader';

type Changes = Omit<UpdateMember, 'expected'>;

function assertMayChange(actor: Viewer, member: Profile, changes: Changes): void {
  const isOwn = actor.id === member.id;
  const touches = (...fields: (keyof Changes)[]): boolean =>
    fields.some((field) => field in changes);
  if (touches('name', 'avatar', 'phone') && !isOwn && !isAdmin(actor))
    throw forbidden('Only an admin can change someone else');
  if (touches('birthday', 'payment_information') && !isOwn)
    throw forbidden('Only members themselves keep their birthday and bank details');
  if (!touches('employee_code', 'start_date', 'has_parking')) return;
  if (!keepsEmployment(actor))
    throw forbidden('HR keeps the employee code, start date and parking');
  if (isClient(member)) throw conflict('A Client is not employed here');
}

@Injectable()
export class ProfilesService {
  constructor(
    private readonly reader: ProfilesReader,
    private readonly files: FileLinks,
    private readonly clock: Clock,
  ) {}

  async update(work: Work, id: string, input: UpdateMember): Promise<Profile> {
    const { actor, manager } = work;
    await query(manager, sql`SELECT FROM members WHERE id = ${id} FOR NO KEY UPDATE`);
    const before = await this.reader.get(actor, id, manager);
    const changes = changesAsked(
      { ...before, has_parking: before.has_parking ?? undefined },
      plainOf(input),
    );
    if (isEmpty(changes)) return before;
    assertMayChange(actor, before, changes);
    await this.assertSensible(manager, id, changes);

    await this.files.replace(work, pictureFiles({ kind: 'member', id }, 'avatar', changes.avatar));
    await manager.update(MemberEntity, id, { ...changes, ...revisionStamp(work.now) });
    const after = await this.reader.get(actor, id, manager);
    work.emit(memberUpdated(before, after));
    return after;
  }

  private async assertSensible(
    manager: EntityManager,
    id: string,
    { phone, birthday, employee_code }: Changes,
  ): Promise<void> {
    if (phone && !looksLikePhone(phone)) throw invalid('phone', PHONE_MESSAGE);
    if (birthday && birthday > (await this.clock.today(manager)))
      throw invalid('birthday', 'Birthday cannot be in the future');
    if (!employee_code) return;
    const others = await query<Named & { code: string }>(
      manager,
      sql`SELECT id, name, employee_code AS code FROM members WHERE employee_code IS NOT NULL AND id <> ${id}`,
    );
    const holder = others.find(({ code }) => isSameName(code, employee_code));
    if (holder)
      throw conflict(`${holder.name} already has the code ${employee_code}`, 'employee_code');
  }
}
