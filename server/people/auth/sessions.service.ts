import { Injectable } from '@nestjs/common';
import { addDays } from 'date-fns/addDays';
import { DataSource, Not } from 'typeorm';
import { SESSION_DAYS } from '../../contract/people';
import { type Actor, Authenticator } from '../../platform/access/actor';
import { fileTokenOf, hashToken, newToken } from '../../platform/access/tokens';
import { Clock } from '../../platform/clock/clock';
import { query, type Sql, sql } from '../../platform/database/sql';
import type { SystemWork, Work } from '../../platform/unit-of-work/unit-of-work';
import { memberSignedIn, memberSignedOut } from '../members/member.events';
import { VIEWER_COLUMNS, type ViewerRow, withPermissions } from '../members/member.presenter';
import type { Member } from '../members/members.dto';
import type { Session } from './auth.dto';
import { SessionEntity } from './session.entity';

/** Read from PostgreSQL on every request, so that an ended session or a lost role counts at once. */
@Injectable()
export class SessionsService extends Authenticator {
  constructor(
    private readonly dataSource: DataSource,
    private readonly clock: Clock,
  ) {
    super();
  }

  async open(work: SystemWork, member: Member): Promise<Session> {
    const token = newToken();
    await work.manager.insert(SessionEntity, {
      id: crypto.randomUUID(),
      member_id: member.id,
      token_hash: hashToken(token),
      file_token_hash: hashToken(fileTokenOf(token)),
      created_at: work.now,
      expires_at: addDays(work.now, SESSION_DAYS),
    });
    work.emit(memberSignedIn(member));
    return { token, member };
  }

  async close(work: Work): Promise<void> {
    await work.manager.delete(SessionEntity, work.actor.sessionId);
    work.emit(memberSignedOut(work.actor));
  }

  async closeOthers({ manager, actor }: Work): Promise<void> {
    await manager.delete(SessionEntity, { member_id: actor.id, id: Not(actor.sessionId) });
  }

  async actorOfToken(token: string): Promise<Actor | undefined> {
    const [actor] = await this.actorsWhere(sql`s.token_hash = ${hashToken(token)}`);
    return actor;
  }

  async actorOfFileToken(token: string): Promise<Actor | undefined> {
    const [actor] = await this.actorsWhere(sql`s.file_token_hash = ${hashToken(token)}`);
    return actor;
  }

  actorsOfSessions(sessionIds: string[]): Promise<Actor[]> {
    return this.actorsWhere(sql`s.id = ANY(${sessionIds})`);
  }

  private async actorsWhere(condition: Sql): Promise<Actor[]> {
    const rows = await query<ViewerRow<Actor>>(
      this.dataSource.manager,
      sql`SELECT ${VIEWER_COLUMNS}, m.name, s.id AS "sessionId",
            NOT m.is_admin AND (SELECT maintenance FROM studio) AS "isShutOut"
          FROM sessions s JOIN members m ON m.id = s.member_id
          WHERE ${condition} AND s.expires_at > ${this.clock.now()} AND m.status = 'Active'`.prepared(),
    );
    return rows.map(withPermissions);
  }
}
