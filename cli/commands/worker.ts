import { Config, StartupError } from '../../server/platform/config/config';
import { migrate } from '../../server/platform/database/migrate';
import { createWorker } from '../../workers/create-worker';
import { closeOnStop, reportReady } from './lifecycle';

interface WorkerFlags {
  queues?: string;
  concurrency?: string;
}

export async function worker({ queues, concurrency }: WorkerFlags): Promise<void> {
  // An empty setting counts as unset, but an empty flag is a shell variable that was forgotten.
  if (queues === '' || concurrency === '')
    throw new StartupError(`--${queues === '' ? 'queues' : 'concurrency'} needs a value`);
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
