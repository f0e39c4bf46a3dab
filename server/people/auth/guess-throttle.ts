import { Injectable } from '@nestjs/common';
import { type RateLimit, RateLimits } from '../../platform/access/rate-limits';
import { AUTH_ERRORS } from './auth.messages';

const message = AUTH_ERRORS.tooManyGuesses;

const pairOf = (account: string, address: string): string => `${account} ${address}`;

/**
 * Limits wrong passwords per account from one address, and more loosely per account from anywhere.
 * An address alone is never blocked, since a whole office may share it.
 */
@Injectable()
export class GuessThrottle {
  private readonly fromAddress: RateLimit;
  private readonly fromAnywhere: RateLimit;

  constructor(limits: RateLimits) {
    this.fromAddress = limits.define({ name: 'guess', points: 10, seconds: 15 * 60, message });
    this.fromAnywhere = limits.define({
      name: 'guess-all',
      points: 100,
      seconds: 60 * 60,
      message,
    });
  }

  /** Counts first and undoes that on success, so that simultaneous guesses cannot pass the limit. */
  async attempt(
    account: string,
    address: string,
    isRight: () => Promise<boolean>,
  ): Promise<boolean> {
    const pair = pairOf(account, address);
    await this.fromAddress.count(pair);
    await this.fromAnywhere.count(account);
    if (!(await isRight())) return false;
    await Promise.all([this.fromAddress.reset(pair), this.fromAnywhere.uncount(account)]);
    return true;
  }

  /** After a reset, the guesses that led to it should not keep the new password out. */
  async clear(account: string, address: string): Promise<void> {
    await Promise.all([
      this.fromAddress.reset(pairOf(account, address)),
      this.fromAnywhere.reset(account),
    ]);
  }
}
