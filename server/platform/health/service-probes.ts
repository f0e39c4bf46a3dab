import { Injectable } from '@nestjs/common';
import { setTimeout as sleep } from 'node:timers/promises';
import { DataSource } from 'typeorm';
import type { ServiceState } from '../../contract/operations';
import { RedisConnections } from '../redis/redis-connections';
import { FileStorage } from '../storage/file-storage';
import type { ServiceStates } from './health.dto';

const PROBE_TIMEOUT_MS = 2000;

function probe(check: Promise<unknown>): Promise<ServiceState> {
  const answer = check.then<ServiceState, ServiceState>(
    () => 'up',
    () => 'down',
  );
  return Promise.race([answer, sleep<ServiceState>(PROBE_TIMEOUT_MS, 'down', { ref: false })]);
}

@Injectable()
export class ServiceProbes {
  constructor(
    private readonly dataSource: DataSource,
    private readonly redis: RedisConnections,
    private readonly storage: FileStorage,
  ) {}

  /** As this process finds them now. */
  async states(): Promise<ServiceStates> {
    const [database, redis, storage] = await Promise.all([
      probe(this.dataSource.query('SELECT 1')),
      probe(this.redis.check()),
      probe(this.storage.prepare()),
    ]);
    return { database, redis, storage };
  }
}
