import { Config } from '../../server/platform/config/config';
import { migrate } from '../../server/platform/database/migrate';
import { createWorker } from '../../workers/create-worker';
import { startHeartbeat } from '../../workers/heartbeat';
import { closeOnStop, reportReady } from './lifecycle';

export async function worker(): Promise<void> {
  const config = new Config(process.env);
  await migrate(config.databaseUrl);

  const app = await createWorker(config);
  if (config.heartbeatFile) startHeartbeat(app, config.heartbeatFile);
  closeOnStop(() => app.close());
  reportReady();
}
