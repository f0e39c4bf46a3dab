import { Controller, Get, Post, Query } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { isAdmin } from '../../contract/people';
import { BY_MEMBER_NAME } from '../../people/members/member-sql';
import { Allow } from '../../platform/access/allow';
import { Context, type RequestContext } from '../../platform/access/request-context';
import { type Page, selectPage } from '../../platform/database/select-page';
import { sql } from '../../platform/database/sql';
import { Done } from '../../platform/http/common.dto';
import { PageQuery, windowOf } from '../../platform/http/paging';
import { done, type One, Returns, ReturnsList } from '../../platform/http/responses';
import { MailQueue } from '../../platform/mail/mail-queue';
import { UnitOfWork } from '../../platform/unit-of-work/unit-of-work';
import { UndeliveredMail } from './undelivered-mail.dto';

const FAILURES_BY_MEMBER = sql`
  SELECT member_id, count(*), bool_or(refused_at IS NOT NULL) AS is_refused,
    (array_agg(last_error ORDER BY id DESC))[1] AS reason
  FROM mails WHERE failures > 0 GROUP BY member_id`;

@Controller('v1/undelivered-mail')
export class UndeliveredMailController {
  constructor(
    private readonly dataSource: DataSource,
    private readonly unitOfWork: UnitOfWork,
    private readonly queue: MailQueue,
  ) {}

  @Get()
  @Allow(isAdmin)
  @ReturnsList(UndeliveredMail, 'Whose mail the mail server has not taken, and why')
  list(@Query() paging: PageQuery): Promise<Page<UndeliveredMail>> {
    return selectPage(this.dataSource.manager, {
      columns: sql`m.id, m.name, m.avatar, m.email, f.count, f.reason, f.is_refused`,
      from: sql`members m JOIN (${FAILURES_BY_MEMBER}) f ON f.member_id = m.id`,
      where: sql`m.status = 'Active'`,
      orderBy: sql`f.is_refused DESC, ${BY_MEMBER_NAME}`,
      window: windowOf(paging),
      present: (row: UndeliveredMail) => row,
    });
  }

  @Post('retry')
  @Allow(isAdmin)
  @Returns(Done, 'Try all of it again now')
  retry(@Context() context: RequestContext): Promise<One<Done>> {
    return done(this.unitOfWork.run(context, (work) => this.queue.retryFailed(work)));
  }
}
