import { setTimeout as sleep } from 'node:timers/promises';
import { Injectable, Logger } from '@nestjs/common';
import { DataSource } from 'typeorm';
import type { ServiceState } from '../../contract/operations';
import { Config } from '../config/config';
import { RedisConnections } from '../redis/redis-connections';
import { FileStorage } from '../storage/file-storage';
import { assertOwnsStore, ForeignStoreError } from '../storage/store-owner';
import { within } from '../utils/timeout';
import { reasonOf, secretsIn } from './failure-reason';
import type { ServiceReasons, ServiceStates } from './health.dto';

const TIMEOUT_SECONDS = 2;
const NO_ANSWER = `It gave no answer within ${TIMEOUT_SECONDS} seconds`;

type Service = keyof ServiceStates;

export function statesOf({ database, redis, storage }: ServiceReasons): ServiceStates {
  const stateOf = (reason: string | null): ServiceState => (reason === null ? 'up' : 'down');
  return { database: stateOf(database), redis: stateOf(redis), storage: stateOf(storage) };
}

@Injectable()
export class ServiceProbes {
  private readonly logger = new Logger(ServiceProbes.name);
  private readonly secrets: string[];
  private readonly lastReasons = new Map<Service, string | null>();

  constructor(
    private readonly dataSource: DataSource,
    private readonly redis: RedisConnections,
    private readonly storage: FileStorage,
    config: Config,
  ) {
    this.secrets = secretsIn(config);
  }

  /** As this process finds them now. */
  async states(): Promise<ServiceStates> {
    return statesOf(await this.reasons());
  }

  /** Why each service is down, or null. For admins only: a reason may name a host. */
  async reasons(): Promise<ServiceReasons> {
    const [database, redis, storage] = await Promise.all([
      this.probe('database', this.dataSource.query('SELECT 1')),
      this.probe('redis', this.redis.check()),
      this.probe('storage', this.storage.prepare()),
    ]);
    return { database, redis, storage };
  }

  /** Null while this studio owns its file store, and while the store is down, which has its own probe. */
  async storeOwnerProblem(): Promise<string | null> {
    const check = assertOwnsStore(this.dataSource.manager, this.storage).catch(
      (error: unknown) => error,
    );
    const outcome = await within(TIMEOUT_SECONDS * 1000, check);
    return outcome instanceof ForeignStoreError ? outcome.message : null;
  }

  /** `check` rejects with the reason. */
  private async probe(service: Service, check: Promise<unknown>): Promise<string | null> {
    const reason = await Promise.race([
      check.then(
        () => null,
        (error: unknown) => reasonOf(error, this.secrets),
      ),
      sleep(TIMEOUT_SECONDS * 1000, NO_ANSWER, { ref: false }),
    ]);
    // Without the database nobody can open Health, so the log has the reason too.
    if (reason !== null && reason !== this.lastReasons.get(service))
      this.logger.warn(`The ${service} probe failed: ${reason}`);
    this.lastReasons.set(service, reason);
    return reason;
  }
}
