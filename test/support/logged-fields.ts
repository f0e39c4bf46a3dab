import { choicesOf, labelOf, OMITTED_FIELDS } from '../../server/records/activity/logged-values';
import { KindRegistry } from '../../server/records/registry/kind-registry';
import type { Studio } from './studio';

const LIKE_AN_ENUM = /^\d*[A-Z][A-Z_\d]+$/;

/** People choose these, often in capitals. */
const FREE_TEXTS = ['name', 'title', 'code', 'prefix', 'employee_code', 'unit'];

/** The fields without a label, and the enum values without a word, in all of a studio's logged events. */
export async function untranslatableInLog(studio: Studio) {
  const rows = await studio.sql(
    `SELECT DISTINCT payload #>> '{subject,kind}' AS kind, field, value
     FROM events, unnest(ARRAY[payload -> 'before', payload -> 'after']) AS snapshot,
       jsonb_each(nullif(snapshot, 'null')) AS each (field, value)
     WHERE 'activity' = ANY(consumers) AND field <> ALL($1)`,
    [OMITTED_FIELDS],
  );
  expect(rows).not.toHaveLength(0);
  const faults = rows.flatMap(({ kind, field, value }) => {
    const { log = {} } = studio.app.get(KindRegistry).get(kind);
    if (!labelOf(field, log)) return `${kind}.${field}`;
    const choices = choicesOf(field, log);
    const lacksWord = (text) =>
      choices ? !choices[text] : LIKE_AN_ENUM.test(text) && !FREE_TEXTS.includes(field);
    return [value]
      .flat()
      .filter((item) => typeof item === 'string' && lacksWord(item))
      .map((text) => `${kind}.${field} = ${text}`);
  });
  return [...new Set(faults)];
}
