import { copyFileSync, readdirSync, statSync, truncateSync } from 'node:fs';
import { join } from 'node:path';

export const LONGEST_LOG_BYTES = 20 * 1024 * 1024;

/** Copied and emptied rather than renamed, since a running process keeps its log open. */
export function setLongLogsAside(folder: string): void {
  try {
    for (const name of readdirSync(folder).filter((each) => each.endsWith('.log'))) {
      const file = join(folder, name);
      if (statSync(file).size <= LONGEST_LOG_BYTES) continue;
      copyFileSync(file, `${file}.old`);
      truncateSync(file);
    }
  } catch (error) {
    console.error(`Cannot shorten the logs: ${(error as Error).message}`);
  }
}
