import type { EntityManager } from 'typeorm';
import { type Day, dayIn } from '../../../contract/dates';
import type { Locale } from '../../../contract/locale';
import { type ProjectScope, contributorIdsOf } from '../../../contract/projects';
import { loadSettingsWithTerms, loadStudioLocale } from '../../../people/settings/studio-settings';
import { query, queryOne, sql } from '../../../platform/database/sql';
import type { Named } from '../../../platform/http/common.dto';
import type { WorkTime } from '../../../platform/spreadsheets/written-hours';
import { FEATURES } from '../../features/feature.presenter';

export interface Contributor extends Named {
  email: string;
}

/** What cells are read against. */
export interface Lookups extends WorkTime {
  projectName: string;
  contributors: Contributor[];
  /** Features' names, by their lower case. */
  features: Map<string, string>;
  timeZone: string;
  today: Day;
  /** The reader's, for what the import says. */
  locale: Locale;
  /** For the words that it makes up and stores. */
  studioLocale: Locale;
}

export async function loadLookups(
  manager: EntityManager,
  project: ProjectScope,
  now: Date,
  locale: Locale,
): Promise<Lookups> {
  const { time_zone, work_hours, work_days } = await loadSettingsWithTerms(manager, now);
  const { name } = await queryOne<Named>(
    manager,
    sql`SELECT name FROM projects WHERE id = ${project.id}`,
  );
  const features = await FEATURES.where(manager, sql`f.project_id = ${project.id}`);
  return {
    projectName: name,
    contributors: await query(
      manager,
      sql`SELECT id, name, email FROM members WHERE id = ANY(${contributorIdsOf(project)})`,
    ),
    features: new Map(features.map((feature) => [feature.name.toLowerCase(), feature.name])),
    timeZone: time_zone,
    today: dayIn(time_zone, now),
    locale,
    studioLocale: await loadStudioLocale(manager),
    hoursInDay: work_hours,
    daysInWeek: work_days.length,
  };
}
