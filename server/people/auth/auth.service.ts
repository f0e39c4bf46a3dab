import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import type { RequestContext } from '../../platform/access/request-context';
import { update } from '../../platform/database/writes';
import { invalid, notSignedIn } from '../../platform/errors/api-error';
import { queryIds, sql } from '../../platform/database/sql';
import { UnitOfWork } from '../../platform/unit-of-work/unit-of-work';
import { assertDefined } from '../../platform/utils/collections';
import { type MemberPurpose, OneTimeLinks } from '../links/one-time-links';
import { MemberEntity } from '../members/member.entity';
import { MembersReader } from '../members/members.reader';
import { MembersService } from '../members/members.service';
import { loadSettings } from '../settings/studio-settings';
import type { AcceptInvitation, ChangePassword, Invitation, Session, SignIn } from './auth.dto';
import { sessionsEndedEvent } from './auth.events';
import { AUTH_ERRORS } from './auth.messages';
import type { Origin } from './device';
import { GuessThrottle } from './guess-throttle';
import { hashPassword, isPassword } from './passwords';
import { SessionsService } from './sessions.service';

/** Opens its own units of work, to keep slow password hashing outside the transaction. */
@Injectable()
export class AuthService {
  constructor(
    private readonly manager: EntityManager,
    private readonly unitOfWork: UnitOfWork,
    private readonly sessions: SessionsService,
    private readonly throttle: GuessThrottle,
    private readonly links: OneTimeLinks,
    private readonly members: MembersService,
    private readonly reader: MembersReader,
  ) {}

  async signIn({ email, password }: SignIn, { address, device }: Origin): Promise<Session> {
    const account = await this.manager.findOneBy(MemberEntity, {
      email,
      status: 'Active',
    });
    const isRight = (): Promise<boolean> => isPassword(password, account?.password_hash);
    if (!(await this.throttle.attempt(email, address, isRight)))
      throw notSignedIn(AUTH_ERRORS.wrongCredentials);

    return this.unitOfWork.runAsSystem(async (tx) => {
      // Refuses the sign-in if the password has changed since it was checked.
      const [unchanged] = await queryIds(
        tx.manager,
        sql`SELECT id FROM members WHERE email = ${email} AND password_hash = ${assertDefined(account?.password_hash)} FOR SHARE`,
      );
      if (!unchanged) throw notSignedIn(AUTH_ERRORS.wrongCredentials);
      return this.sessions.open(tx, await this.reader.load(tx.manager, unchanged), device);
    });
  }

  async describeLink(purpose: MemberPurpose, token: string): Promise<Invitation> {
    const link = await this.links.peek(purpose, token);
    const { name, email } = await this.reader.load(this.manager, assertDefined(link.member_id));
    const studio = await loadSettings(this.manager);
    return { name, email, studio_name: studio.name };
  }

  async acceptInvitation({ token, password }: AcceptInvitation, device: string): Promise<Session> {
    await this.links.peek('INVITATION', token);
    const passwordHash = await hashPassword(password);
    return this.unitOfWork.runAsSystem(async (tx) => {
      const link = await this.links.redeem(tx, 'INVITATION', token);
      const member = await this.members.join(tx, link, passwordHash);
      return this.sessions.open(tx, member, device);
    });
  }

  async changePassword(
    context: RequestContext,
    input: ChangePassword,
    address: string,
  ): Promise<void> {
    const { id } = context.actor;
    const account = await this.manager.findOneByOrFail(MemberEntity, { id });
    const isRight = (): Promise<boolean> =>
      isPassword(input.current_password, account.password_hash);
    if (!(await this.throttle.attempt(id, address, isRight))) {
      throw invalid('current_password', AUTH_ERRORS.wrongPassword);
    }

    const password_hash = await hashPassword(input.new_password);
    await this.unitOfWork.run(context, async (tx) => {
      const unchanged = { id, password_hash: assertDefined(account.password_hash) };
      const updated = await update(
        tx,
        MemberEntity,
        unchanged,
        { password_hash },
        { returning: ['id'] },
      );
      if (updated.length === 0) throw invalid('current_password', AUTH_ERRORS.wrongPassword);
      await this.sessions.closeAllOf(tx, id, tx.actor.sessionId);
      await this.links.endAllOf(tx, [id]);
      tx.emit(sessionsEndedEvent('member.password_changed', tx.actor));
    });
  }
}
