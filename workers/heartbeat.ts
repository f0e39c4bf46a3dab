import type { INestApplicationContext } from '@nestjs/common';
import { writeFile } from 'node:fs/promises';
import { DataSource } from 'typeorm';
import { RedisConnections } from '../server/platform/redis/redis-connections';

const BEAT_INTERVAL_MS = 5000;

/** A worker has no port to probe, so it touches a file while it can reach both of its services. */
export function startHeartbeat(worker: INestApplicationContext, file: string): void {
  const beat = async (): Promise<void> => {
    await worker.get(DataSource).query('SELECT 1');
    await worker.get(RedisConnections).commands.ping();
    await writeFile(file, '');
  };
  setInterval(() => void beat().catch(() => undefined), BEAT_INTERVAL_MS).unref();
}
