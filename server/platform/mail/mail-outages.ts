import { scryptSync } from 'node:crypto';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { Config } from '../config/config';
import { inSeconds, query, sql, type Sql } from '../database/sql';
import { deleteFrom, insertOne, update } from '../database/writes';
import { OUTBOUND_CHANGED } from '../outbound/sending-pause';
import type { SystemTransaction } from '../unit-of-work/unit-of-work';
import { assertDefined } from '../utils/collections';
import { MailOutageEntity } from './mail.entity';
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
  private readonly isCurrent: Sql;

  constructor(
    private readonly dataSource: DataSource,
    config: Config,
  ) {
    const { smtpUrl, sender } = assertDefined(config.mail);
    // A slow hash, because the URL holds a password and the row goes into backups.
    this.settingsHash = scryptSync(smtpUrl, sender.address, 16);
    this.isCurrent = sql`settings_hash = ${this.settingsHash}`;
  }

  /** An outage under earlier settings says nothing of these. */
  async onModuleInit(): Promise<void> {
    await deleteFrom(this.dataSource, MailOutageEntity, sql`NOT ${this.isCurrent}`);
  }

  /** What `takePermit` would give now. */
  async peekPermit(manager = this.dataSource.manager): Promise<Permit> {
    const [outage] = await query<{ may_probe: boolean }>(
      manager,
      sql`SELECT ${MAY_PROBE} AS may_probe FROM mail_outages WHERE ${this.isCurrent}`.prepared(),
    );
    if (!outage) return 'send';
    return outage.may_probe ? 'probe' : 'wait';
  }

  /** Whoever gets `probe` must then call `endProbe` or `cancelProbe`. */
  async takePermit(tx: SystemTransaction): Promise<Permit> {
    const permit = await this.peekPermit(tx.manager);
    if (permit !== 'probe') return permit;
    const probing = { probing_until: inSeconds(PROBE_SECONDS) };
    const taken = await update(
      tx,
      MailOutageEntity,
      sql`${this.isCurrent} AND ${MAY_PROBE}`,
      probing,
      { returning: ['cause'] },
    );
    return taken.length > 0 ? 'probe' : 'wait';
  }

  /** False if another mail has just started one: mails that fail together count once. */
  async start(tx: SystemTransaction, { cause, reason }: Outage): Promise<boolean> {
    const { first } = WAITS[cause];
    const outage = {
      settings_hash: this.settingsHash,
      cause,
      reason,
      wait_seconds: first,
      retry_at: inSeconds(first),
    };
    const started = await insertOne(tx, MailOutageEntity, outage, {
      onConflict: 'skip',
      returning: ['cause'],
    });
    tx.push(OUTBOUND_CHANGED);
    return started.length > 0;
  }

  async endProbe(tx: SystemTransaction, failure?: SendFailure): Promise<void> {
    tx.push(OUTBOUND_CHANGED);
    if (isOutage(failure)) return this.prolong(tx, failure);
    // A refused recipient shows that the server is up and signs us in, but not that it takes mail.
    await deleteFrom(
      tx,
      MailOutageEntity,
      sql`${this.isCurrent} AND (${!failure} OR cause IN ('down', 'sign_in'))`,
    );
    await this.cancelProbe(tx);
  }

  /** Lets another mail be the probe at once. */
  async cancelProbe(tx: SystemTransaction): Promise<void> {
    await update(tx, MailOutageEntity, this.isCurrent, { probing_until: sql`now()` });
  }

  private async prolong(tx: SystemTransaction, { cause, reason }: Outage): Promise<void> {
    const { first, longest } = WAITS[cause];
    const wait = sql`least(greatest(wait_seconds * 2, ${first}), ${longest})`;
    await update(tx, MailOutageEntity, this.isCurrent, {
      cause,
      reason,
      wait_seconds: wait,
      retry_at: inSeconds(wait),
      probing_until: sql`now()`,
    });
  }
}
