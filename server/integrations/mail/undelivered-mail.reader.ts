import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { BY_MEMBER_NAME } from '../../people/members/member-sql';
import { type Page, selectPage } from '../../platform/database/select-page';
import { type Sql, sql } from '../../platform/database/sql';
import { windowOf } from '../../platform/http/paging';
import { UndeliveredMail, UndeliveredMailQuery } from './undelivered-mail.dto';

const failuresByMember = (condition: Sql): Sql => sql`
  SELECT member_id, count(*), bool_or(refused_at IS NOT NULL) AS is_refused,
    (array_agg(last_error ORDER BY id DESC))[1] AS reason
  FROM mails WHERE ${condition} GROUP BY member_id`;

@Injectable()
export class UndeliveredMailReader {
  constructor(private readonly dataSource: DataSource) {}

  list(query: UndeliveredMailQuery): Promise<Page<UndeliveredMail>> {
    const condition = query.only_refused ? sql`refused_at IS NOT NULL` : sql`failures > 0`;
    return selectPage(this.dataSource.manager, {
      columns: sql`m.id, m.name, m.avatar, m.email, f.count, f.reason, f.is_refused`,
      from: sql`members m JOIN (${failuresByMember(condition)}) f ON f.member_id = m.id`,
      where: sql`m.status = 'Active'`,
      orderBy: sql`f.is_refused DESC, ${BY_MEMBER_NAME}`,
      window: windowOf(query),
    });
  }
}
