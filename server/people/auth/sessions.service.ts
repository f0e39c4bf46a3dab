import { Injectable } from '@nestjs/common';
import { addDays } from 'date-fns/addDays';
import { EntityManager } from 'typeorm';
import { msg } from '../../contract/messages';
import { SESSION_DAYS } from '../../contract/people';
import type { Actor } from '../../platform/access/actor';
import { fileTokenOf, hashToken, newToken } from '../../platform/access/tokens';
import { Clock } from '../../platform/clock/clock';
import { withInstants } from '../../platform/database/instants';
import { type Page, selectPage } from '../../platform/database/select-page';
import { sql, type Sql } from '../../platform/database/sql';
import { deleteFrom, insertOne } from '../../platform/database/writes';
import { notFound } from '../../platform/errors/api-error';
import { type PageQuery, windowOf } from '../../platform/http/paging';
import { textIn } from '../../platform/locale/in-locale';
import type { SystemTransaction, Transaction } from '../../platform/unit-of-work/unit-of-work';
import { ApiTokenEntity } from '../credentials/api-token.entity';
import { SessionEntity } from '../credentials/session.entity';
import { wordsOfDevice } from '../members/device-names';
import type { Member } from '../members/members.dto';
import type { OpenSession, Session } from './auth.dto';
import { accountEvent, sessionsEndedEvent } from './auth.events';

@Injectable()
export class SessionsService {
  constructor(
    private readonly manager: EntityManager,
    private readonly clock: Clock,
  ) {}

  list({ id, sessionId, locale }: Actor, paging: PageQuery): Promise<Page<OpenSession>> {
    return selectPage(this.manager, {
      columns: sql`id, device, created_at, last_used_at`,
      from: sql`sessions`,
      where: sql`member_id = ${id} AND expires_at > ${this.clock.now()}`,
      orderBy: sql`id = ${sessionId} DESC, last_used_at DESC, id`,
      window: windowOf(paging),
      present: (row: Pick<SessionEntity, 'id' | 'device' | 'created_at' | 'last_used_at'>) => ({
        ...withInstants(row),
        device: textIn(locale, wordsOfDevice(row.device)),
        is_current: row.id === sessionId,
      }),
    });
  }

  async open(tx: SystemTransaction, member: Member, device: string): Promise<Session> {
    const token = newToken();
    await insertOne(tx, SessionEntity, {
      id: crypto.randomUUID(),
      member_id: member.id,
      token_hash: hashToken(token),
      file_token_hash: hashToken(fileTokenOf(token)),
      device,
      created_at: tx.now,
      last_used_at: tx.now,
      expires_at: addDays(tx.now, SESSION_DAYS),
    });
    tx.emit({ ...accountEvent('member.signed_in', member), actor: member });
    return { token, member };
  }

  async signOut(tx: Transaction): Promise<void> {
    await deleteFrom(tx, SessionEntity, { id: tx.actor.sessionId });
    tx.emit(sessionsEndedEvent('member.signed_out', tx.actor));
  }

  async end(tx: Transaction, id: string): Promise<void> {
    if ((await this.endOwn(tx, sql`id = ${id}`)) === 0) throw notFound(msg('Session'));
  }

  async endOthers(tx: Transaction): Promise<void> {
    await this.endOwn(tx, sql`id <> ${tx.actor.sessionId}`);
  }

  /** For a password change, whose event drops the sockets. API tokens end too, as the old password could make them. */
  async closeAllOf(tx: SystemTransaction, member_id: string, keptId?: string): Promise<void> {
    await deleteFrom(
      tx,
      SessionEntity,
      sql`member_id = ${member_id} AND id IS DISTINCT FROM ${keptId}`,
    );
    await deleteFrom(tx, ApiTokenEntity, { member_id });
  }

  private async endOwn(tx: Transaction, condition: Sql): Promise<number> {
    const own = sql`member_id = ${tx.actor.id} AND expires_at > ${tx.now} AND ${condition}`;
    const ended = await deleteFrom(tx, SessionEntity, own, { returning: ['device'] });
    const after = { devices: ended.map(({ device }) => device) };
    if (ended.length > 0)
      tx.emit({ ...sessionsEndedEvent('member.sessions_ended', tx.actor), after });
    return ended.length;
  }
}
