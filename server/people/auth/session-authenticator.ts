import { Injectable, Logger } from '@nestjs/common';
import { subMinutes } from 'date-fns/subMinutes';
import { DataSource } from 'typeorm';
import { type Actor, Authenticator } from '../../platform/access/actor';
import { hashToken } from '../../platform/access/tokens';
import { Clock } from '../../platform/clock/clock';
import { isAmong, query, type Sql, sql } from '../../platform/database/sql';
import { UnitOfWork } from '../../platform/unit-of-work/unit-of-work';
import { VIEWER_COLUMNS, type ViewerRow, withPermissions } from '../members/member.presenter';
import { accountRefresh } from './auth.events';

/** A session's last use is noted this seldom, so that reads stay reads. */
const USE_NOTED_EVERY_MINUTES = 5;

type SessionActor = Actor & { lastUsedAt: Date };

/** Reads from PostgreSQL on every request, so that an ended session or a lost role counts at once. */
@Injectable()
export class SessionAuthenticator extends Authenticator {
  private readonly logger = new Logger(SessionAuthenticator.name);

  constructor(
    private readonly dataSource: DataSource,
    private readonly unitOfWork: UnitOfWork,
    private readonly clock: Clock,
  ) {
    super();
  }

  async actorOfToken(token: string): Promise<Actor | undefined> {
    const [actor] = await this.actorsWhere(sql`s.token_hash = ${hashToken(token)}`);
    if (actor) await this.noteUse(actor);
    return actor;
  }

  async actorOfFileToken(token: string): Promise<Actor | undefined> {
    const [actor] = await this.actorsWhere(sql`s.file_token_hash = ${hashToken(token)}`);
    return actor;
  }

  actorsOfSessions(sessionIds: string[]): Promise<Actor[]> {
    return this.actorsWhere(isAmong(sql`s.id`, sessionIds));
  }

  private async actorsWhere(condition: Sql): Promise<SessionActor[]> {
    const rows = await query<ViewerRow<SessionActor>>(
      this.dataSource.manager,
      sql`SELECT ${VIEWER_COLUMNS}, m.name, s.id AS "sessionId", s.last_used_at AS "lastUsedAt",
            NOT m.is_admin AND (SELECT maintenance FROM studio) AS "isShutOut"
          FROM sessions s JOIN members m ON m.id = s.member_id
          WHERE ${condition} AND s.expires_at > ${this.clock.now()} AND m.status = 'Active'`.prepared(),
    );
    return rows.map(withPermissions);
  }

  /** Never fails the request, nor waits for whoever else holds the row. */
  private async noteUse({ id, sessionId, lastUsedAt }: SessionActor): Promise<void> {
    const stale = subMinutes(this.clock.now(), USE_NOTED_EVERY_MINUTES);
    if (lastUsedAt >= stale) return;
    try {
      await this.unitOfWork.runAsSystem(async (work) => {
        const noted = await query(
          work.manager,
          sql`UPDATE sessions SET last_used_at = ${work.now} WHERE id = (
                SELECT id FROM sessions WHERE id = ${sessionId} AND last_used_at < ${stale}
                FOR UPDATE SKIP LOCKED
              ) RETURNING id`,
        );
        if (noted.length > 0) work.push(accountRefresh(id));
      });
    } catch (error) {
      this.logger.warn(`Cannot note the use of a session: ${String(error)}`);
    }
  }
}
