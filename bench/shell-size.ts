import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';

const CLIENT = join(__dirname, '../client');

/** The scripts that the page loads before any screen's own, in gzipped bytes. */
export function shellSize(): number {
  const scripts =
    readFileSync(join(CLIENT, 'index.html'), 'utf8').match(/\/assets\/[^"]+\.js/g) ?? [];
  return scripts.reduce(
    (sum, script) => sum + gzipSync(readFileSync(join(CLIENT, script))).length,
    0,
  );
}
