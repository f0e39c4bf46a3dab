import { createApi } from '../../server/create-api';
import { SetUpService } from '../../server/people/auth/set-up.service';
import { Config, StartupError } from '../../server/platform/config/config';
import { migrate } from '../../server/platform/database/migrate';
import { drainerOf } from '../../server/platform/http/drain';
import { closeOnStop, reportReady } from './lifecycle';

export async function api(): Promise<void> {
  const config = new Config(process.env);
  await migrate(config.databaseUrl);

  const app = await createApi(config);
  await app.init();
  const setUpUrl = await app.get(SetUpService).prepare();
  const drain = drainerOf(app.getHttpServer());
  await app.listen(config.port, config.host).catch((error: Error) => {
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
