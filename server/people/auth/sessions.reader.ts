import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import type { Actor } from '../../platform/access/actor';
import { Clock } from '../../platform/clock/clock';
import { type Page, selectPage } from '../../platform/database/select-page';
import { sql } from '../../platform/database/sql';
import { type PageQuery, windowOf } from '../../platform/http/paging';
import type { OpenSession } from './auth.dto';
import { SessionEntity } from './session.entity';

type SessionRow = Pick<SessionEntity, 'id' | 'device' | 'created_at' | 'last_used_at'>;

@Injectable()
export class SessionsReader {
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
}
