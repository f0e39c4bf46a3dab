import { Injectable } from '@nestjs/common';
import { type RateLimit, RateLimits } from '../../platform/access/rate-limits';
import { Config } from '../../platform/config/config';
import { sql } from '../../platform/database/sql';
import { deleteFrom, update } from '../../platform/database/writes';
import { UnitOfWork } from '../../platform/unit-of-work/unit-of-work';
import { CalendarFeedEntity } from '../credentials/calendar-feed.entity';
import { OneTimeLinks } from '../links/one-time-links';
import { MemberEntity } from '../members/member.entity';
import { MembersReader } from '../members/members.reader';
import type { ResetPassword, Session } from './auth.dto';
import { resetRequestedFor, sessionsEndedEvent } from './auth.events';
import { AUTH_ERRORS } from './auth.messages';
import type { Origin } from './device';
import { GuessThrottle } from './guess-throttle';
import { hashPassword } from './passwords';
import { SessionsService } from './sessions.service';

const HOURLY = {
  seconds: 60 * 60,
  message: AUTH_ERRORS.tooManyResets,
};

@Injectable()
export class PasswordResetService {
  private readonly forAccount: RateLimit;
  private readonly fromAddress: RateLimit;

  constructor(
    private readonly config: Config,
    private readonly unitOfWork: UnitOfWork,
    private readonly links: OneTimeLinks,
    private readonly members: MembersReader,
    private readonly sessions: SessionsService,
    private readonly guesses: GuessThrottle,
    limits: RateLimits,
  ) {
    this.forAccount = limits.define({ name: 'reset', points: 5, ...HOURLY });
    this.fromAddress = limits.define({ name: 'reset-from', points: 100, ...HOURLY });
  }

  /** Never looks the account up, so neither its answer nor its time can tell whether there is one. */
  async request(email: string, { address }: Origin): Promise<void> {
    if (!this.config.mail) return;
    await this.fromAddress.count(address);
    await this.forAccount.count(email);
    await this.unitOfWork.runAsSystem((tx) => Promise.resolve(tx.emit(resetRequestedFor(email))));
  }

  async reset({ token, password }: ResetPassword, { address, device }: Origin): Promise<Session> {
    await this.links.peek('RESET', token);
    const password_hash = await hashPassword(password);
    const session = await this.unitOfWork.runAsSystem(async (tx) => {
      const { member_id: id } = await this.links.redeem(tx, 'RESET', token);
      // Whoever held the API token may have made these feeds, and this reset allows a promotion.
      const untrusted = sql`member_id = (SELECT id FROM members WHERE id = ${id} AND joined_by_token_link)`;
      await deleteFrom(tx, CalendarFeedEntity, untrusted);
      await update(tx, MemberEntity, { id }, { password_hash, joined_by_token_link: false });
      await this.sessions.closeAllOf(tx, id);
      const member = await this.members.load(tx.manager, id);
      tx.emit({ ...sessionsEndedEvent('member.password_reset', member), actor: member });
      return this.sessions.open(tx, member, device);
    });
    await this.guesses.clear(session.member.email, address);
    return session;
  }
}
