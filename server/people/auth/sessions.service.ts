import { Injectable } from '@nestjs/common';
import { addDays } from 'date-fns/addDays';
import { DataSource, Not } from 'typeorm';
import { SESSION_DAYS } from '../../contract/people';
import type { Actor } from '../../platform/access/actor';
import { fileTokenOf, hashToken, newToken } from '../../platform/access/tokens';
import { Clock } from '../../platform/clock/clock';
import { type Page, selectPage } from '../../platform/database/select-page';
import { query, type Sql, sql } from '../../platform/database/sql';
import { notFound } from '../../platform/http/api-error';
import { type PageQuery, windowOf } from '../../platform/http/paging';
import type { SystemWork, Work } from '../../platform/unit-of-work/unit-of-work';
import type { Member } from '../members/members.dto';
import type { OpenSession, Session } from './auth.dto';
import { memberEndedSessions, memberSignedIn, memberSignedOut } from './auth.events';
import { SessionEntity } from './session.entity';

type SessionRow = Pick<SessionEntity, 'id' | 'device' | 'created_at' | 'last_used_at'>;

@Injectable()
export class SessionsService {
  constructor(
    private readonly dataSource: DataSource,
    private readonly clock: Clock,
  ) {}

  list({ id, sessionId }: Actor, paging: PageQuery): Promise<Page<OpenSession>> {
    return selectPage(this.dataSource.manager, {
      columns: sql`id, device, created_at, last_used_at`,
      from: sql`sessions`,
      where: sql`member_id = ${id} AND expires_at > ${this.clock.now()}`,
      orderBy: sql`id = ${sessionId} DESC, last_used_at DESC, id`,
      window: windowOf(paging),
      present: (row: SessionRow) => ({
        ...row,
        created_at: row.created_at.toISOString(),
        last_used_at: row.last_used_at.toISOString(),
        is_current: row.id === sessionId,
      }),
    });
  }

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
