import { Injectable } from '@nestjs/common';
import { addDays } from 'date-fns/addDays';
import { Not } from 'typeorm';
import { SESSION_DAYS } from '../../contract/people';
import { fileTokenOf, hashToken, newToken } from '../../platform/access/tokens';
import { query, type Sql, sql } from '../../platform/database/sql';
import { notFound } from '../../platform/errors/api-error';
import type { SystemWork, Work } from '../../platform/unit-of-work/unit-of-work';
import type { Member } from '../members/members.dto';
import type { Session } from './auth.dto';
import { memberEndedSessions, memberSignedIn, memberSignedOut } from './auth.events';
import { SessionEntity } from './session.entity';

@Injectable()
export class SessionsService {
  async open(work: SystemWork, member: Member, device: string): Promise<Session> {
    const token = newToken();
    await work.manager.insert(SessionEntity, {
      id: crypto.randomUUID(),
      member_id: member.id,
      token_hash: hashToken(token),
      file_token_hash: hashToken(fileTokenOf(token)),
      device,
      created_at: work.now,
      last_used_at: work.now,
      expires_at: addDays(work.now, SESSION_DAYS),
    });
    work.emit(memberSignedIn(member));
    return { token, member };
  }

  async signOut(work: Work): Promise<void> {
    await work.manager.delete(SessionEntity, work.actor.sessionId);
    work.emit(memberSignedOut(work.actor));
  }

  async end(work: Work, id: string): Promise<void> {
    if ((await this.endOwn(work, sql`id = ${id}`)) === 0) throw notFound('Session');
  }

  async endOthers(work: Work): Promise<void> {
    await this.endOwn(work, sql`id <> ${work.actor.sessionId}`);
  }

  /** For a new password, whose own event drops the sockets. Whoever knew the old one could make tokens. */
  async closeAllOf({ manager }: SystemWork, member_id: string, keptId?: string): Promise<void> {
    await manager.delete(SessionEntity, { member_id, ...(keptId && { id: Not(keptId) }) });
    await query(manager, sql`DELETE FROM api_tokens WHERE member_id = ${member_id}`);
  }

  private async endOwn(work: Work, condition: Sql): Promise<number> {
    const ended = await query<{ device: string }>(
      work.manager,
      sql`DELETE FROM sessions
          WHERE member_id = ${work.actor.id} AND expires_at > ${work.now} AND ${condition}
          RETURNING device`,
    );
    const devices = ended.map(({ device }) => device);
    if (devices.length > 0) work.emit(memberEndedSessions(work.actor, devices));
    return devices.length;
  }
}
