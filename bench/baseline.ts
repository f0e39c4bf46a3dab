import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { freePort, LOOPBACK } from '../cli/local/ports';
import type { ScratchServices } from '../cli/local/scratch-services';

export interface Baseline {
  url: string;
  process: ChildProcess;
}

/** The bare server, on the same services. It pushes copies of `packet`. */
export async function startBaseline({ urls }: ScratchServices, packet: object): Promise<Baseline> {
  const PORT = String(await freePort());
  const process = fork(join(__dirname, 'baseline-server.js'), {
    env: { ...urls, PORT, PACKET: JSON.stringify(packet) },
  });
  await once(process, 'message');
  return { url: `http://${LOOPBACK}:${PORT}`, process };
}
