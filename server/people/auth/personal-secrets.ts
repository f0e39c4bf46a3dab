import { Injectable } from '@nestjs/common';
import type { RequestContext } from '../../platform/access/request-context';
import { hashToken } from '../../platform/access/tokens';
import { lockRow } from '../../platform/database/rows';
import { sql } from '../../platform/database/sql';
import { conflict, notSignedIn } from '../../platform/errors/api-error';
import { UnitOfWork, type Work } from '../../platform/unit-of-work/unit-of-work';
import { SessionEntity } from './session.entity';

/** Stores what a member makes to act in their name: an API token, or a feed's address. */
@Injectable()
export class PersonalSecrets {
  constructor(private readonly unitOfWork: UnitOfWork) {}

  /** The write gets only the hash, so no event or stored answer can hold the secret. */
  async store<Made>(
    context: RequestContext,
    secret: string,
    write: (work: Work, hash: Buffer) => Promise<Made>,
  ): Promise<Made> {
    let isRetry = true;
    const made = await this.unitOfWork.run(context, async (work) => {
      isRetry = false;
      await lockAccount(work);
      return write(work, hashToken(secret));
    });
    if (isRetry) throw conflict('This was already made, and its secret cannot be shown again');
    return made;
  }
}

/** A new password or a deactivation either comes first, or finds the new secret to end. */
async function lockAccount({ manager, actor }: Work): Promise<void> {
  await lockRow(manager, sql`members`, actor.id);
  if (!(await manager.existsBy(SessionEntity, { id: actor.sessionId }))) throw notSignedIn();
}
