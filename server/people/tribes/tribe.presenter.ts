import { RecordSource } from '../../platform/database/record-source';
import { sql } from '../../platform/database/sql';
import type { Tribe } from './tribes.dto';

export const TRIBES = new RecordSource({
  what: 'Tribe',
  id: sql`id`,
  columns: sql`id, name, slug, tier`,
  from: sql`tribes`,
  exists: sql`TRUE`,
  present: (tribe: Tribe) => tribe,
});
