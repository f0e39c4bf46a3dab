import { fork } from 'node:child_process';
import { join } from 'node:path';
import type { ReadyPacket } from '../commands/lifecycle';
import type { Program, Supervisor } from './supervisor';

const MAIN = join(__dirname, '../main.js');

/** One of Weekline's own commands, as a child process. */
export function ownProgram(command: string, env: NodeJS.ProcessEnv, main = MAIN): Program {
  return {
    name: command,
    spawn: (log) =>
      fork(main, [command], { env, detached: true, stdio: ['ignore', log, log, 'ipc'] }),
  };
}

export async function startOwnProcess(
  supervisor: Supervisor,
  command: 'api' | 'worker',
  env: NodeJS.ProcessEnv,
  main = MAIN,
): Promise<ReadyPacket> {
  const program = ownProgram(command, env, main);
  let ready: ReadyPacket | undefined;
  const listening: Program = {
    ...program,
    spawn: (log) => program.spawn(log).once('message', (packet: ReadyPacket) => (ready = packet)),
  };
  await supervisor.start(listening, () => ready !== undefined);
  return ready ?? {};
}
