import { checkFlag, Config } from '../../server/platform/config/config';
import { migrate } from '../../server/platform/database/migrate';
import { createWorker } from '../../workers/create-worker';
import { closeOnStop, reportReady } from './lifecycle';

interface WorkerFlags {
  queues?: string;
  concurrency?: string;
}

export async function worker({ queues, concurrency }: WorkerFlags): Promise<void> {
  checkFlag('--queues', 'WORKER_QUEUES', queues);
  checkFlag('--concurrency', 'WORKER_CONCURRENCY', concurrency);
  const config = new Config({
    ...process.env,
    WORKER_QUEUES: queues ?? process.env.WORKER_QUEUES,
    WORKER_CONCURRENCY: concurrency ?? process.env.WORKER_CONCURRENCY,
  });
  await migrate(config.databaseUrl);

  const app = await createWorker(config);

  closeOnStop(() => app.close());
  reportReady();
}
