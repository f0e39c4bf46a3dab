import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { query, sql } from '../../platform/database/sql';
import type { MailOutage, OutboundStatus, SendingPause } from './outbound.dto';

const WAITING_MAILS = sql`(SELECT count(*) FROM mails WHERE refused_at IS NULL)`;
const LASTING_WAIT_SECONDS = 30;

@Injectable()
export class OutboundReader {
  constructor(private readonly dataSource: DataSource) {}

  async status(): Promise<OutboundStatus> {
    const { manager } = this.dataSource;
    const [pause] = await query<SendingPause>(
      manager,
      sql`SELECT sending_paused_at AS started_at, ${WAITING_MAILS} AS waiting_mails,
            (SELECT count(*) FROM discord_posts) AS waiting_posts
          FROM studio WHERE sending_paused_at IS NOT NULL`,
    );
    if (pause) return { pause, mail_outage: null };

    // With no mail to try, nothing could tell that the outage is over.
    const [outage] = await query<MailOutage>(
      manager,
      sql`SELECT reason, started_at, retry_at, wait_seconds >= ${LASTING_WAIT_SECONDS} AS is_lasting,
            ${WAITING_MAILS} AS waiting_mails
          FROM mail_outages WHERE ${WAITING_MAILS} > 0 ORDER BY started_at DESC LIMIT 1`,
    );
    return { pause: null, mail_outage: outage ?? null };
  }
}
