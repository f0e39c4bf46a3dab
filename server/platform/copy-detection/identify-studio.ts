import { Redis } from 'ioredis';
import type { DataSource } from 'typeorm';
import type { Config } from '../config/config';
import { queryValue, sql } from '../database/sql';
import { update } from '../database/writes';
import { StudioIdentityEntity } from '../identity/identity.entity';
import { isBehind, REDIS_MARK_KEY } from '../identity/marks';
import { StudioIdentity } from '../identity/studio-identity';
import { StudioEntity } from '../identity/studio.entity';
import { redisKeyOf, tlsOptionsOf } from '../redis/redis-options';
import type { FileStorage } from '../storage/file-storage';
import { ownerOf } from '../storage/store-owner';
import { within } from '../utils/timeout';

/** A start does not wait long for a service that it can run without. */
export const SERVICE_WAIT_MS = 2000;

const ONLY_ROW = { singleton: true } as const;

/** On a connection of its own, since the usual ones need the identity. */
async function redisMarkOf(identity: StudioIdentity, config: Config): Promise<number> {
  const { redisUrl } = config;
  const redis = new Redis(redisUrl, { ...tlsOptionsOf(redisUrl), retryStrategy: null });
  const stored = redis
    .on('error', () => undefined)
    .get(redisKeyOf(config, identity, REDIS_MARK_KEY));
  const mark = await within(SERVICE_WAIT_MS, stored);
  redis.disconnect();
  return Number(mark ?? 0);
}

async function storeMarkOf(identity: StudioIdentity, storage: FileStorage): Promise<number> {
  const owner = await within(SERVICE_WAIT_MS, ownerOf(storage));
  return owner?.id === identity.id ? owner.mark : 0;
}

/** Runs at each start. A database that turns out to be a copy is treated as a restored one. */
export async function identifyStudio(
  dataSource: DataSource,
  storage: FileStorage,
  config: Config,
): Promise<StudioIdentity> {
  const found = await StudioIdentity.load(dataSource.manager);
  const [redisMark, storeMark] = await Promise.all([
    redisMarkOf(found, config),
    storeMarkOf(found, storage),
  ]);

  return dataSource.transaction(async (manager) => {
    const lastId = await queryValue(manager, sql`SELECT id FROM studio_identity FOR UPDATE`);
    const isDiskCopy =
      lastId === found.id &&
      ((await isBehind(manager, 'redis', redisMark)) ||
        (await isBehind(manager, 'store', storeMark)));
    if (isDiskCopy)
      await update({ manager }, StudioEntity, ONLY_ROW, { epoch: sql`gen_random_uuid()` });

    const identity = await StudioIdentity.load(manager);
    if (identity.id === lastId) return identity;
    await update({ manager }, StudioIdentityEntity, ONLY_ROW, { id: identity.id });
    const pause = { sending_paused_at: sql`coalesce(sending_paused_at, now())` };
    if (lastId) await update({ manager }, StudioEntity, ONLY_ROW, pause);
    return identity;
  });
}
