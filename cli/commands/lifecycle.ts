import { StartupError } from '../../server/platform/config/config';

const STOP_TIMEOUT_MS = 8000;

/** What a child process tells `weekline start` once it is up. */
export interface ReadyPacket {
  setUpUrl?: string;
}

/** Closes on a signal, or when `weekline start` dies and leaves this process behind. */
export function closeOnStop(close: () => Promise<void>): void {
  let isClosing = false;
  const stop = (): void => {
    if (isClosing) return;
    isClosing = true;
    // Closing waits for Redis, which may be gone. Unfinished deliveries are safe in PostgreSQL.
    setTimeout(() => process.exit(0), STOP_TIMEOUT_MS);
    void close().finally(() => process.exit(0));
  };
  for (const event of ['SIGINT', 'SIGTERM', 'disconnect']) process.on(event, stop);
  if (process.send && !process.connected) stop();
}

/** For a command that a disk or a service can fail: its operator needs the cause, and no stack. */
export const explained =
  (what: string) =>
  (error: NodeJS.ErrnoException): never => {
    if (error instanceof StartupError) throw error;
    throw new StartupError(`${what}: ${error.message || error.code}`);
  };

export function reportReady(packet: ReadyPacket = {}): void {
  if (process.connected) process.send?.(packet);
}
