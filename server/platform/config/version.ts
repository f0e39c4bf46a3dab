import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** The built code lies one folder deeper than its source, so the file is looked for. */
function manifestAbove(folder: string): string {
  const file = join(folder, 'package.json');
  return existsSync(file) || dirname(folder) === folder ? file : manifestAbove(dirname(folder));
}

export const { version: VERSION } = JSON.parse(readFileSync(manifestAbove(__dirname), 'utf8')) as {
  version: string;
};
