import { checkSettings, StartupError } from '../../server/platform/config/config';
import { DataFolder } from '../local/data-folder';
import { dataFolderIn } from '../local/lend-services';
import { localFoldersOf, startLocalServices } from '../local/local-services';
import { startOwnProcess } from '../local/own-process';
import { assertPortIsFree } from '../local/ports';
import { Supervisor } from '../local/supervisor';
import { demoEnvironment, demoFolderIn, fillDemo } from '../sample/demo';

const PARENT_CHECK_MS = 500;

export async function start({ demo }: { demo: boolean }): Promise<void> {
  const settings = demo ? demoEnvironment(process.env) : process.env;
  const { host, port, publicUrl } = checkSettings(settings);

  const root = dataFolderIn(settings);
  const folder = await (demo ? demoFolderIn(root) : DataFolder.open(root));
  const supervisor = new Supervisor(folder);
  const stop = stopOnRequest(supervisor);

  try {
    await assertPortIsFree(host, port);
    const urls = await startLocalServices(folder, supervisor, settings);
    const env = { ...settings, ...urls, ...localFoldersOf(folder, settings) };
    const signIns = demo ? await fillDemo(folder, supervisor, env) : undefined;

    console.log('Migrating, and starting the API and a worker…');
    const [{ setUpUrl }] = await Promise.all([
      startOwnProcess(supervisor, 'api', env),
      startOwnProcess(supervisor, 'worker', env),
    ]);

    folder.remember({ publicUrl });
    console.log(`\nWeekline is running at ${publicUrl}`);
    if (setUpUrl) console.log(`\nSet up your studio with this one-time link:\n  ${setUpUrl}`);
    if (signIns) console.log(`\n${signIns}`);
    console.log(`\nData and logs are in ${folder.path}. Press Ctrl+C to stop.`);
  } catch (error) {
    if (supervisor.isStopping) return;
    console.error(error instanceof StartupError ? error.message : error);
    await stop(1);
  }
}

function stopOnRequest(supervisor: Supervisor): (exitCode: number) => Promise<void> {
  const stop = async (exitCode: number): Promise<void> => {
    if (supervisor.isStopping) return;
    if (exitCode === 0) console.log('\nStopping…');
    await supervisor.stopAll();
    process.exit(exitCode);
  };
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => void stop(0));

  // npm cannot pass on a `kill -9`, so notice that it has gone.
  const parent = process.ppid;
  setInterval(() => {
    if (process.env.npm_lifecycle_event && process.ppid !== parent) void stop(0);
  }, PARENT_CHECK_MS);
  return stop;
}
