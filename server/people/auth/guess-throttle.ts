import { Injectable } from '@nestjs/common';
import { type RateLimit, RateLimits } from '../../platform/access/rate-limits';

const message = 'Too many wrong passwords. Try again later.';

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

  /** Counts first and forgives on success, so that simultaneous guesses cannot outrun the count. */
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
  async forgive(account: string, address: string): Promise<void> {
    await Promise.all([
      this.fromAddress.reset(pairOf(account, address)),
      this.fromAnywhere.reset(account),
    ]);
  }
}
