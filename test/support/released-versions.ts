import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const FOLDER = join(__dirname, '../releases');

/** What each released version stored: its migrations, and a backup of its sample studio. */
export const RELEASED_VERSIONS = readdirSync(FOLDER).map((version) => ({
  version,
  backup: join(FOLDER, version, 'backup.tar'),
  ...JSON.parse(readFileSync(join(FOLDER, version, 'contents.json'), 'utf8')),
}));
