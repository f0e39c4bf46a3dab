import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { DataFolder } from './data-folder';
import { type ServiceUrls, startLocalServices } from './local-services';
import { Supervisor } from './supervisor';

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
  };
  for (const signal of ['SIGINT', 'SIGTERM']) {
    process.once(signal, () => void stop().finally(() => process.exit(1)));
  }

  try {
    return { urls: await startLocalServices(folder, supervisor, {}), supervisor, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
