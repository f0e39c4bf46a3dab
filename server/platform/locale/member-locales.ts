import type { EntityManager } from 'typeorm';
import { type Language, type Locale, type LocaleChoices, localeOf } from '../../contract/locale';
import { query, sql } from '../database/sql';
import { assertDefined } from '../utils/collections';

/** Of the member `m`. */
export const LOCALE_CHOICES_JSON = sql`json_build_object(
  'language', m.language, 'date_style', m.date_style, 'browser_locale', m.browser_locale)`;

interface Row {
  id: string;
  choices: LocaleChoices;
  isClient: boolean;
  studioLanguage: Language;
}

/** By member, for what reaches them without their asking: pushes, mail and calendar feeds. */
export async function loadLocales(
  manager: EntityManager,
  memberIds: string[],
): Promise<Map<string, Locale>> {
  const rows = await query<Row>(
    manager,
    sql`SELECT m.id, ${LOCALE_CHOICES_JSON} AS choices, m.type = 'Client' AS "isClient",
          studio.language AS "studioLanguage"
        FROM members m, studio WHERE m.id = ANY(${memberIds})`.prepared(),
  );
  return new Map(rows.map((row) => [row.id, localeOf(row.choices, row)]));
}

export const loadLocale = async (manager: EntityManager, memberId: string): Promise<Locale> =>
  assertDefined((await loadLocales(manager, [memberId])).get(memberId));
