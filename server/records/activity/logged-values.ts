import { isDay } from '../../contract/dates';
import { fileIdOf } from '../../contract/files';
import { ENGLISH } from '../../contract/locale';
import { textOf } from '../../contract/message-text';
import { asDay, msg, type Words } from '../../contract/messages';
import { withDecimalMark } from '../../contract/numbers';
import { compareNames, excerptOf } from '../../contract/text';
import { textIn } from '../../platform/locale/in-locale';
import { isDeferredWords, recognise } from '../../platform/locale/stored-words';
import { isPlainObject, missingFrom, uniqueIds } from '../../platform/utils/collections';
import type { LogRules } from '../registry/kind';
import type { LoggedChange, LogLine } from './activity.dto';
import { COMMON_FIELDS } from './logged-fields';

/** Names by id, for the values that hold only an id. */
export type Names = Map<string, string>;

const LONGEST_VALUE = 2000;

const UUID = /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/g;

/** They repeat what the line says, or mean nothing to a reader. */
export const OMITTED_FIELDS = ['entity_id', 'entity_type', 'parent_id', 'members_roles'];

export const labelOf = (field: string, log: LogRules): Words | undefined =>
  log.labels?.[field] ?? COMMON_FIELDS.labels?.[field];

/** Nothing unless the field is an enum. */
export function choicesOf(field: string, log: LogRules): Record<string, Words> | undefined {
  const [common, own] = [COMMON_FIELDS.choices?.[field], log.choices?.[field]];
  return (common ?? own) && { ...common, ...own };
}

/** For one value, or one item of a list. */
function wordsOf(field: string, value: unknown, log: LogRules, names: Names): Words {
  if (value === null || value === undefined) return '';
  if (isDeferredWords(value)) return value;

  const format = log.formats?.[field] ?? COMMON_FIELDS.formats?.[field];
  if (format) return format(value as never);
  if (typeof value === 'boolean') return value ? msg('Yes') : msg('No');
  if (typeof value === 'number') return withDecimalMark(value);
  if (isPlainObject(value)) return wordsOf('name', value.name, log, names);

  const text = value as string;
  const choices = choicesOf(field, log);
  if (choices) return choices[text] ?? recognise(text, Object.values(choices));
  if (/_ids?$/.test(field)) return names.get(text) ?? msg('Unknown');
  if (fileIdOf(text)) return msg('A file');
  return /date|deadline|_from$/.test(field) && isDay(text) ? asDay(text) : text;
}

type Values = Pick<LogLine, 'old_data' | 'data'>;

export const idsAmong = (lines: Values[]): string[] =>
  uniqueIds(JSON.stringify(lines.map(({ old_data, data }) => [old_data, data])).match(UUID) ?? []);

/** Before and after, field by field, in the active locale, with no id, JSON or enum value left in them. */
export function changesOf({ old_data, data }: Values, log: LogRules, names: Names): LoggedChange[] {
  const fields = missingFrom(OMITTED_FIELDS, Object.keys({ ...old_data, ...data }));
  const shown = (field: string, values: Values['data']): string => {
    const items = [values?.[field]].flat().map((item) => textOf(wordsOf(field, item, log, names)));
    return excerptOf(items.join(', '), LONGEST_VALUE);
  };
  return fields
    .map((field) => ({
      label: textOf(labelOf(field, log) ?? field),
      before: shown(field, old_data),
      after: shown(field, data),
    }))
    .filter(({ before, after }) => before || after)
    .sort((a, b) => compareNames(a.label, b.label));
}

/** Programs read these, so the words that Weekline made up are English text for every reader. */
export function rawValuesOf(values: Values['data']): Values['data'] {
  const rawOf = (value: unknown): unknown => {
    if (Array.isArray(value)) return value.map(rawOf);
    return isDeferredWords(value) ? textIn(ENGLISH, value) : value;
  };
  return (
    values &&
    Object.fromEntries(Object.entries(values).map(([field, value]) => [field, rawOf(value)]))
  );
}
