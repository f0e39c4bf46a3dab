import { Injectable, type OnModuleInit } from '@nestjs/common';
import { scryptSync } from 'node:crypto';
import { DataSource } from 'typeorm';
import { Config } from '../config/config';
import { inSeconds, query, sql } from '../database/sql';
import { OUTBOUND_CHANGED } from '../outbound/sending-pause';
import { known } from '../records';
import type { SystemWork } from '../unit-of-work/unit-of-work';
import { isOutage, type Outage, type OutageCause, type SendFailure } from './send-failure';

const MINUTE = 60;

/** In seconds. Each failed probe doubles the wait. */
const WAITS: Record<OutageCause, { first: number; longest: number }> = {
  down: { first: 1, longest: 30 },
  // Servers lock an account, or ban an address, after a few failed sign-ins in some minutes.
  sign_in: { first: 15 * MINUTE, longest: 60 * MINUTE },
  account: { first: MINUTE, longest: 15 * MINUTE },
  // Short, since one bad mail may be all that is wrong.
  unexplained: { first: 1, longest: MINUTE },
};

/** Outlasts the connection's timeouts, and ends by itself if the worker dies. */
const PROBE_SECONDS = 2 * MINUTE;
const MAY_PROBE = sql`greatest(retry_at, probing_until) <= now()`;

/** During an outage, all workers together send one mail at a time: the probe. */
export type Permit = 'send' | 'probe' | 'wait';

/** Backs off from the mail server as a whole. Only a worker that has one provides this. */
@Injectable()
export class MailOutages implements OnModuleInit {
  private readonly settingsHash: Buffer;

  constructor(
    private readonly dataSource: DataSource,
    config: Config,
  ) {
    const { smtpUrl, sender } = known(config.mail);
    // A slow hash, because the URL holds a password and the row goes into backups.
    this.settingsHash = scryptSync(smtpUrl, sender.address, 16);
  }

  /** An outage under earlier settings says nothing of these. */
  async onModuleInit(): Promise<void> {
    await query(
      this.dataSource.manager,
      sql`DELETE FROM mail_outages WHERE settings_hash <> ${this.settingsHash}`,
    );
  }

  /** What `takePermit` would give now. */
  async peekPermit(manager = this.dataSource.manager): Promise<Permit> {
    const [outage] = await query<{ may_probe: boolean }>(
      manager,
      sql`SELECT ${MAY_PROBE} AS may_probe FROM mail_outages
          WHERE settings_hash = ${this.settingsHash}`.prepared(),
    );
    if (!outage) return 'send';
    return outage.may_probe ? 'probe' : 'wait';
  }

  /** Whoever gets `probe` must then call `endProbe` or `cancelProbe`. */
  async takePermit({ manager }: SystemWork): Promise<Permit> {
    const permit = await this.peekPermit(manager);
    if (permit !== 'probe') return permit;
    const taken = await query(
      manager,
      sql`UPDATE mail_outages SET probing_until = ${inSeconds(PROBE_SECONDS)}
          WHERE settings_hash = ${this.settingsHash} AND ${MAY_PROBE} RETURNING 1`,
    );
    return taken.length > 0 ? 'probe' : 'wait';
  }

  /** False if another mail has just started one: mails that fail together count once. */
  async start(work: SystemWork, { cause, reason }: Outage): Promise<boolean> {
    const { first } = WAITS[cause];
    const started = await query(
      work.manager,
      sql`INSERT INTO mail_outages (settings_hash, cause, reason, wait_seconds, retry_at)
          VALUES (${this.settingsHash}, ${cause}, ${reason}, ${first}, ${inSeconds(first)})
          ON CONFLICT DO NOTHING RETURNING 1`,
    );
    work.push(OUTBOUND_CHANGED);
    return started.length > 0;
  }

  async endProbe(work: SystemWork, failure?: SendFailure): Promise<void> {
    work.push(OUTBOUND_CHANGED);
    if (isOutage(failure)) return this.prolong(work, failure);
    // A refused recipient shows that the server is up and signs us in, but not that it takes mail.
    await query(
      work.manager,
      sql`DELETE FROM mail_outages
          WHERE settings_hash = ${this.settingsHash} AND (${!failure} OR cause IN ('down', 'sign_in'))`,
    );
    await this.cancelProbe(work);
  }

  /** Lets another mail be the probe at once. */
  async cancelProbe({ manager }: SystemWork): Promise<void> {
    await query(
      manager,
      sql`UPDATE mail_outages SET probing_until = now() WHERE settings_hash = ${this.settingsHash}`,
    );
  }

  private async prolong({ manager }: SystemWork, { cause, reason }: Outage): Promise<void> {
    const { first, longest } = WAITS[cause];
    const wait = sql`least(greatest(wait_seconds * 2, ${first}), ${longest})`;
    await query(
      manager,
      sql`UPDATE mail_outages
          SET cause = ${cause}, reason = ${reason}, wait_seconds = ${wait},
            retry_at = ${inSeconds(wait)}, probing_until = now()
          WHERE settings_hash = ${this.settingsHash}`,
    );
  }
}
