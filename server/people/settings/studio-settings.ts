import type { EntityManager } from 'typeorm';
import { type Day, dayIn, DEFAULT_TIME_ZONE, isTimeZone } from '../../contract/dates';
import { ENGLISH, type Locale } from '../../contract/locale';
import { StudioCalendar } from '../../contract/work-calendar';
import { queryOne, sql } from '../../platform/database/sql';
import { invalid } from '../../platform/errors/api-error';
import type { GeneralSettings, Settings } from './settings.dto';
import { SETTINGS_ERRORS } from './settings.messages';
import { loadTermHistory } from './term-history';

export const loadSettings = (manager: EntityManager): Promise<GeneralSettings> =>
  queryOne<GeneralSettings>(
    manager,
    sql`SELECT name, time_zone, language, good_week_percent, org_chart_url, role_definitions_url, feedback_url,
      maintenance, leave_defaults_from FROM studio`.prepared(),
  );

/** For what has no one reader: Discord, and names that Weekline makes up and stores. */
export async function loadStudioLocale(manager: EntityManager): Promise<Locale> {
  return { ...ENGLISH, language: (await loadSettings(manager)).language };
}

/** With the terms of a date, which is today unless one is given. */
export async function loadSettingsWithTerms(
  manager: EntityManager,
  now: Date,
  date?: Day,
): Promise<Settings> {
  const general = await loadSettings(manager);
  const calendar = new StudioCalendar(await loadTermHistory(manager), []);
  return { ...general, ...calendar.termsOn(date ?? dayIn(general.time_zone, now)) };
}

export function assertTimeZone(name: string): void {
  if (!isTimeZone(name))
    throw invalid('time_zone', SETTINGS_ERRORS.invalidTimeZone({ example: DEFAULT_TIME_ZONE }));
}
