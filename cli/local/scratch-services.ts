import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { DataFolder } from './data-folder';
import { type ServiceUrls, startLocalServices } from './local-services';
import { Supervisor } from './supervisor';

const STOP_SIGNALS = ['SIGINT', 'SIGTERM'];

export interface ScratchServices {
  urls: ServiceUrls;
  supervisor: Supervisor;
  stop: () => Promise<void>;
}

/** The real services on a folder that is thrown away, for tests and benchmarks. */
export async function startScratchServices(): Promise<ScratchServices> {
  const folder = await DataFolder.open(mkdtempSync(join(tmpdir(), 'weekline-')));
  const supervisor = new Supervisor(folder);
  const stop = async (): Promise<void> => {
    await supervisor.stopAll();
    rmSync(folder.path, { recursive: true, force: true });
    for (const signal of STOP_SIGNALS) process.off(signal, stopAndExit);
  };
  const stopAndExit = (): void => void stop().finally(() => process.exit(1));
  for (const signal of STOP_SIGNALS) process.once(signal, stopAndExit);

  try {
    return { urls: await startLocalServices(folder, supervisor, {}), supervisor, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
