import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { BY_MEMBER_NAME } from '../../people/members/member-sql';
import { type Page, selectPage } from '../../platform/database/select-page';
import { sql } from '../../platform/database/sql';
import { PageQuery, windowOf } from '../../platform/http/paging';
import { UndeliveredMail } from './undelivered-mail.dto';

const FAILURES_BY_MEMBER = sql`
  SELECT member_id, count(*), bool_or(refused_at IS NOT NULL) AS is_refused,
    (array_agg(last_error ORDER BY id DESC))[1] AS reason
  FROM mails WHERE failures > 0 GROUP BY member_id`;

@Injectable()
export class UndeliveredMailReader {
  constructor(private readonly dataSource: DataSource) {}

  list(paging: PageQuery): Promise<Page<UndeliveredMail>> {
    return selectPage(this.dataSource.manager, {
      columns: sql`m.id, m.name, m.avatar, m.email, f.count, f.reason, f.is_refused`,
      from: sql`members m JOIN (${FAILURES_BY_MEMBER}) f ON f.member_id = m.id`,
      where: sql`m.status = 'Active'`,
      orderBy: sql`f.is_refused DESC, ${BY_MEMBER_NAME}`,
      window: windowOf(paging),
      present: (row: UndeliveredMail) => row,
    });
  }
}
