import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** The built code lies one folder deeper than its source, so the folder is looked for. */
function packageAbove(folder: string): string {
  const isFound = existsSync(join(folder, 'package.json')) || dirname(folder) === folder;
  return isFound ? folder : packageAbove(dirname(folder));
}

export const PACKAGE_FOLDER = packageAbove(__dirname);

export const { version: VERSION } = JSON.parse(
  readFileSync(join(PACKAGE_FOLDER, 'package.json'), 'utf8'),
) as { version: string };
