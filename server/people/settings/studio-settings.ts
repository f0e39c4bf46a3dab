import type { EntityManager } from 'typeorm';
import { DEFAULT_TIME_ZONE, isTimeZone } from '../../contract/dates';
import { query, queryOne, sql } from '../../platform/database/sql';
import { invalid } from '../../platform/http/api-error';
import { changesAsked } from '../../platform/http/expected';
import { isEmpty } from '../../platform/records';
import type { Work } from '../../platform/unit-of-work/unit-of-work';
import type { Settings, UpdateSettings } from './settings.dto';
import { settingsUpdated } from './settings.events';

const COLUMNS = sql`name, time_zone, work_days, work_hours, day_off_per_year, day_off_per_month,
  wfh_per_week, time_off_per_week, backdate_days, holiday_ot_rate, parking_fee, org_chart_url,
  role_definitions_url, feedback_url, maintenance, credit_hours, good_week_percent`;

export const loadSettings = (manager: EntityManager): Promise<Settings> =>
  queryOne<Settings>(manager, sql`SELECT ${COLUMNS} FROM studio`.prepared());

/** Returns what it changed. */
export async function reviseSettings(
  work: Work,
  input: UpdateSettings,
): Promise<Partial<Settings>> {
  const before = await queryOne<Settings>(
    work.manager,
    sql`SELECT ${COLUMNS} FROM studio FOR UPDATE`,
  );
  const changes = changesAsked(before, { ...input, work_days: input.work_days?.toSorted() });
  if (isEmpty(changes)) return changes;
  if (changes.time_zone) assertTimeZone(changes.time_zone);
  if (changes.work_days?.length === 0) throw invalid('work_days', 'Choose at least one work day');

  await query(
    work.manager,
    sql`UPDATE studio SET (${COLUMNS}) = (SELECT ${COLUMNS} FROM jsonb_populate_record(studio, ${JSON.stringify(changes)}))`,
  );
  work.emit(settingsUpdated(before, { ...before, ...changes }));
  return changes;
}

export function assertTimeZone(name: string): void {
  if (!isTimeZone(name))
    throw invalid('time_zone', `Time zone must be an IANA name, such as ${DEFAULT_TIME_ZONE}`);
}
