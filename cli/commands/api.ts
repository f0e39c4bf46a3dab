import { once } from 'node:events';
import { createApi } from '../../server/api/create-api';
import { SetUpService } from '../../server/people/auth/set-up.service';
import { Config, StartupError } from '../../server/platform/config/config';
import { migrate } from '../../server/platform/database/migrate';
import { drainerOf } from '../../server/platform/http/drain';
import { limitHeapGrowth } from './heap-growth';
import { closeOnStop, reportReady } from './lifecycle';

/** After a restart all tabs connect at once. Node.js would let 511 wait, and the system drop the rest. */
const WAITING_CONNECTIONS = 8192;

export async function api(): Promise<void> {
  limitHeapGrowth();
  const config = new Config(process.env);
  await migrate(config.databaseUrl);

  const app = await createApi(config);
  await app.init();
  const setUpUrl = await app.get(SetUpService).prepare();
  const server = app.getHttpServer();
  const drain = drainerOf(server);
  app.flushLogs();
  server.listen({ port: config.port, host: config.host, backlog: WAITING_CONNECTIONS });
  await once(server, 'listening').catch(async (error: Error) => {
    // Or the health page would list it as a process that died.
    await app.close();
    throw new StartupError(`Cannot listen on ${config.host}:${config.port}: ${error.message}`);
  });

  closeOnStop(() => {
    drain();
    return app.close();
  });
  reportReady({ setUpUrl });
  // Not through the logger: the link must show whatever the log level.
  if (setUpUrl && !process.send) console.error(`Set up your studio: ${setUpUrl}`);
}
