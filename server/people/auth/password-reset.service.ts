import { Injectable } from '@nestjs/common';
import { type RateLimit, RateLimits } from '../../platform/access/rate-limits';
import { Config } from '../../platform/config/config';
import { query, sql } from '../../platform/database/sql';
import { type SystemWork, UnitOfWork } from '../../platform/unit-of-work/unit-of-work';
import { OneTimeLinks } from '../links/one-time-links';
import { MemberEntity } from '../members/member.entity';
import { MembersReader } from '../members/members.reader';
import type { ResetPassword, Session } from './auth.dto';
import { memberResetPassword, resetRequestedFor } from './auth.events';
import type { Origin } from './device';
import { GuessThrottle } from './guess-throttle';
import { hashPassword } from './passwords';
import { SessionsService } from './sessions.service';

const HOURLY = {
  seconds: 60 * 60,
  message: 'Too many reset links were asked for. Try again later.',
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
    await this.unitOfWork.runAsSystem((work) =>
      Promise.resolve(work.emit(resetRequestedFor(email))),
    );
  }

  async reset({ token, password }: ResetPassword, { address, device }: Origin): Promise<Session> {
    await this.links.peek('RESET', token);
    const password_hash = await hashPassword(password);
    const session = await this.unitOfWork.runAsSystem(async (work) => {
      const { member_id: id } = await this.links.redeem(work, 'RESET', token);
      await endUntrustedFeeds(work, id);
      await work.manager.update(MemberEntity, id, { password_hash, joined_by_token_link: false });
      await this.sessions.closeAllOf(work, id);
      const member = await this.members.load(work.manager, id);
      work.emit(memberResetPassword(member));
      return this.sessions.open(work, member, device);
    });
    await this.guesses.forgive(session.member.email, address);
    return session;
  }
}

/** Whoever joined by a token's link may have made them, and this reset allows a promotion. */
async function endUntrustedFeeds({ manager }: SystemWork, memberId: string): Promise<void> {
  await query(
    manager,
    sql`DELETE FROM calendar_feeds f USING members m
        WHERE m.id = f.member_id AND m.id = ${memberId} AND m.joined_by_token_link`,
  );
}
