import { writeFile } from 'node:fs/promises';
import { hostname } from 'node:os';
import {
  type BeforeApplicationShutdown,
  Injectable,
  Logger,
  type OnApplicationBootstrap,
} from '@nestjs/common';
import { Interval } from '@nestjs/schedule';
import { BEAT_SECONDS, type NodeRole, type QueueName } from '../../contract/operations';
import { Config } from '../config/config';
import { VERSION } from '../config/version';
import { isDatabaseFull } from '../database/database-errors';
import { sql } from '../database/sql';
import { deleteFrom, insertOne } from '../database/writes';
import { logOutput } from '../logging/log-output';
import { RedisConnections } from '../redis/redis-connections';
import { isOutOfSpace } from '../storage/out-of-space';
import { UnitOfWork } from '../unit-of-work/unit-of-work';
import { DISK_FULL_PROBLEMS, FullDisks } from './full-disks';
import { NodeEntity } from './node.entity';

/** A process that died stays listed for a while, so that an admin can see that it did. */
export const IS_LISTED = sql`seen_at > now() - interval '10 minutes'`;

export interface NodeFacts {
  role: NodeRole;
  queues: readonly QueueName[];
  concurrency?: number;
  sockets?: number;
  problem?: string;
}

/** What an API or a worker says about itself. Also the injection token. */
export abstract class NodeProfile {
  abstract facts(): NodeFacts;
}

function logProblem(): string | undefined {
  const { failure } = logOutput;
  if (isOutOfSpace(failure)) return 'The disk of its log is full';
  return failure && `It cannot write its log: ${failure.message}`;
}

/** Keeps this process's row in `nodes` fresh, and takes it away at a clean stop. */
@Injectable()
export class Heartbeat implements OnApplicationBootstrap, BeforeApplicationShutdown {
  private readonly logger = new Logger(Heartbeat.name);
  private readonly id = crypto.randomUUID();
  private readonly startedAt = new Date();
  private beating?: Promise<void>;
  private isStopped = false;

  constructor(
    private readonly profile: NodeProfile,
    private readonly unitOfWork: UnitOfWork,
    private readonly redis: RedisConnections,
    private readonly config: Config,
    private readonly fullDisks: FullDisks,
  ) {}

  onApplicationBootstrap(): Promise<void> {
    return this.beat();
  }

  @Interval('heartbeat', BEAT_SECONDS * 1000)
  async beat(): Promise<void> {
    if (this.isStopped) return;
    await (this.beating ??= this.report()
      .catch((error: unknown) => {
        if (isDatabaseFull(error)) this.fullDisks.add('database');
        this.logger.debug(String(error));
      })
      .finally(() => (this.beating = undefined)));
  }

  async beforeApplicationShutdown(): Promise<void> {
    this.isStopped = true;
    await this.beating;
    await this.unitOfWork
      .runAsSystem((tx) => deleteFrom(tx, NodeEntity, { id: this.id }))
      .catch((error: unknown) => this.logger.debug(String(error)));
  }

  private async report(): Promise<void> {
    const redisProblem = await this.redis
      .check()
      .catch((error: Error) => `It cannot use Redis: ${error.message}`);
    const facts = this.profile.facts();
    const problems = [
      redisProblem ?? facts.problem,
      ...this.fullDisks.list().map((disk) => DISK_FULL_PROBLEMS[disk]),
      logProblem(),
    ];
    const row = {
      ...facts,
      id: this.id,
      host: hostname(),
      pid: process.pid,
      version: VERSION,
      memory_bytes: process.memoryUsage.rss(),
      problem: problems.filter(Boolean).join('. ') || undefined,
      started_at: this.startedAt,
      // The database's clock, which `is_silent` is compared with.
      seen_at: sql`now()`,
    };
    await this.unitOfWork.runAsSystem(async (tx) => {
      await deleteFrom(tx, NodeEntity, sql`id = ${this.id} OR NOT ${IS_LISTED}`);
      await insertOne(tx, NodeEntity, row);
    });

    if (!redisProblem) await this.touchFile();
  }

  /** A worker has no port to probe, so it touches a file while it reaches both of its services. */
  private async touchFile(): Promise<void> {
    const { heartbeatFile } = this.config;
    if (!heartbeatFile) return;
    await writeFile(heartbeatFile, '').catch((error: Error) =>
      this.logger.warn(`Cannot touch HEARTBEAT_FILE: ${error.message}`),
    );
  }
}
