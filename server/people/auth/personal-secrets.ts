import { Injectable } from '@nestjs/common';
import type { RequestContext } from '../../platform/access/request-context';
import { hashToken } from '../../platform/access/tokens';
import { lockRow } from '../../platform/database/rows';
import { conflict, notSignedIn } from '../../platform/errors/api-error';
import { UnitOfWork, type Transaction } from '../../platform/unit-of-work/unit-of-work';
import { SessionEntity } from '../credentials/session.entity';
import { MemberEntity } from '../members/member.entity';
import { AUTH_ERRORS } from './auth.messages';

/** Stores what a member makes to act in their name: an API token, or a feed's address. */
@Injectable()
export class PersonalSecrets {
  constructor(private readonly unitOfWork: UnitOfWork) {}

  /** The write gets only the hash, so no event or stored answer can hold the secret. */
  async store<Made>(
    context: RequestContext,
    secret: string,
    write: (tx: Transaction, hash: Buffer) => Promise<Made>,
  ): Promise<Made> {
    let isRetry = true;
    const made = await this.unitOfWork.run(context, async (tx) => {
      isRetry = false;
      // Under this lock, a password change or a deactivation has either ended the session, or will end the secret.
      await lockRow(tx.manager, MemberEntity, tx.actor.id);
      if (!(await tx.manager.existsBy(SessionEntity, { id: tx.actor.sessionId })))
        throw notSignedIn();
      return write(tx, hashToken(secret));
    });
    if (isRetry) throw conflict(AUTH_ERRORS.secretAlreadyShown);
    return made;
  }
}
