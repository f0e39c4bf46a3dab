import { hostname } from 'node:os';
import { type DestinationStream, levels } from 'pino';

const RETRY_MS = 1000;

/**
 * Writes to standard output, and drops lines while that fails, as on a full disk. Pino's own
 * stream would end the process, and then retry its last lines for ever while it exits.
 */
class LogOutput implements DestinationStream {
  /** Why lines are being dropped. */
  failure?: Error;
  private droppedLines = 0;

  write(line: string): void {
    if (this.failure) this.droppedLines++;
    else process.stdout.write(line, this.onWritten);
  }

  private readonly onWritten = (error?: Error | null): void => {
    if (!error) return;
    this.droppedLines++;
    if (this.failure) return;
    this.failure = error;
    this.resumeSoon(error);
  };

  private resumeSoon(cause: Error): void {
    const resume = (): void => {
      const notice = JSON.stringify({
        level: levels.values.warn,
        time: Date.now(),
        pid: process.pid,
        hostname: hostname(),
        dropped: this.droppedLines,
        msg: `Log lines were dropped: ${cause.message}`,
      });
      // The write that failed may have left half a line.
      process.stdout.write(`\n${notice}\n`, (error) => {
        if (error) return this.resumeSoon(cause);
        this.failure = undefined;
        this.droppedLines = 0;
      });
    };
    setTimeout(resume, RETRY_MS).unref();
  }
}

export const logOutput = new LogOutput();
