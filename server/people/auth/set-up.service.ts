import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { DEFAULT_TIME_ZONE } from '../../contract/dates';
import { SET_UP_ERRORS } from '../../contract/people';
import { Config } from '../../platform/config/config';
import { query, sql } from '../../platform/database/sql';
import { update } from '../../platform/database/writes';
import { conflict, invalid } from '../../platform/errors/api-error';
import { type SystemTransaction, UnitOfWork } from '../../platform/unit-of-work/unit-of-work';
import { OneTimeLinks } from '../links/one-time-links';
import { MemberEntity } from '../members/member.entity';
import { studioSetUp } from '../members/member.events';
import type { Invitee, Member } from '../members/members.dto';
import { MembersService } from '../members/members.service';
import { RoleEntity } from '../roles/role.entity';
import { assertTimeZone } from '../settings/studio-settings';
import { StudioEntity } from '../../platform/identity/studio.entity';
import type { Session, SetUpLink, SetUpStudio } from './auth.dto';
import { hashPassword } from './passwords';
import { SessionsService } from './sessions.service';

/** Gets an empty studio its first admin. There is never a default password. */
@Injectable()
export class SetUpService {
  constructor(
    private readonly config: Config,
    private readonly manager: EntityManager,
    private readonly unitOfWork: UnitOfWork,
    private readonly links: OneTimeLinks,
    private readonly members: MembersService,
    private readonly sessions: SessionsService,
  ) {}

  /** Run at start. Returns a set-up link if the studio is empty and no admin is configured. */
  async prepare(): Promise<string | undefined> {
    const admin = this.config.firstAdmin;
    const passwordHash = admin && (await hashPassword(admin.password));
    return this.unitOfWork.runAsSystem(async (tx) => {
      if (!(await this.lockIfEmpty(tx))) return undefined;
      if (!admin || !passwordHash) return this.links.issue(tx, 'SET_UP');
      // eslint-disable-next-line weekline/no-bare-text -- the studio has no language yet
      await this.addFirstAdmin(tx, { name: 'Admin', email: admin.email }, passwordHash);
      return undefined;
    });
  }

  async describeLink(token: string): Promise<SetUpLink> {
    if (await this.links.works('SET_UP', token)) return { state: 'OPEN' };
    return { state: (await this.manager.exists(MemberEntity)) ? 'DONE' : 'EXPIRED' };
  }

  async setUp(input: SetUpStudio, device: string): Promise<Session> {
    const { token, studio_name, language, time_zone = DEFAULT_TIME_ZONE } = input;
    assertTimeZone(time_zone);
    const { state } = await this.describeLink(token);
    if (state !== 'OPEN')
      throw invalid('token', SET_UP_ERRORS[state === 'DONE' ? 'alreadyDone' : 'linkExpired']);
    const passwordHash = await hashPassword(input.password);

    return this.unitOfWork.runAsSystem(async (tx) => {
      if (!(await this.lockIfEmpty(tx))) throw conflict(SET_UP_ERRORS.alreadyDone);
      await update(
        tx,
        StudioEntity,
        { singleton: true },
        { name: studio_name, time_zone, language },
      );
      return this.sessions.open(tx, await this.addFirstAdmin(tx, input, passwordHash), device);
    });
  }

  private async lockIfEmpty({ manager }: SystemTransaction): Promise<boolean> {
    await query(manager, sql`SELECT FROM studio FOR UPDATE`);
    return !(await manager.exists(MemberEntity));
  }

  private async addFirstAdmin(
    tx: SystemTransaction,
    { name, email }: Invitee,
    passwordHash: string,
  ): Promise<Member> {
    const ceo = await tx.manager.findOneByOrFail(RoleEntity, { code: 'CEO' });
    const admin = await this.members.add(
      tx,
      { name, email, permissions: ['Member', 'Admin'], level: 'Manager', role_ids: [ceo.id] },
      passwordHash,
    );
    await this.links.endAll(tx, 'SET_UP');
    tx.emit(studioSetUp(admin));
    return admin;
  }
}
