import { formatDay, isDay, weekOf } from '../../contract/dates';
import { fileIdOf } from '../../contract/files';
import { formatMoney } from '../../contract/numbers';
import { WEEKDAY_NAMES } from '../../contract/processes';
import { compareKeys, excerptOf, fieldInWords } from '../../contract/text';
import { plainTextOf } from '../../platform/rich-text/plain-text';
import { isPlainObject, missingFrom, uniqueIds } from '../../platform/utils/collections';
import type { Attachment } from '../files/attachment';
import type { LogRules } from '../registry/kind';
import type { LoggedChange, LogLine } from './activity.dto';

/** Names by id, for the values that hold only an id. */
export type Names = Map<string, string>;

const LONGEST_VALUE = 2000;

const UUID = /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/g;

/** They repeat what the line says, or mean nothing to a reader. */
const OMITTED_FIELDS = ['entity_id', 'entity_type', 'parent_id', 'members_roles'];

/** For fields that several kinds have. A kind's own are in its `log`. */
const LABELS: Record<string, string> = {
  week_time_id: 'Week',
  week_goal: 'Goal',
  repeat_frequency: 'Repeat',
  estimate_hour: 'Estimation',
};

const labelOf = (field: string, { labels }: LogRules): string =>
  labels?.[field] ?? LABELS[field] ?? fieldInWords(field.replace(/^(is|has)_|_url$/, ''));

/** 40URGENT gives Urgent, and TO_DO gives To do. */
const choiceInWords = (choice: string): string =>
  fieldInWords(choice.replace(/^\d+/, '').toLowerCase());

/** Some kinds of record have a rich description, and others a plain one. */
function description(text: string): string {
  try {
    return plainTextOf(text);
  } catch {
    return text;
  }
}

const FORMATS: NonNullable<LogRules['formats']> = {
  status: choiceInWords,
  extra_statuses: choiceInWords,
  type: choiceInWords,
  management_type: choiceInWords,
  visibility: choiceInWords,
  priority: choiceInWords,
  severity: choiceInWords,
  label: choiceInWords,
  tier: choiceInWords,
  time_range: choiceInWords,
  repeat_frequency: choiceInWords,
  description,
  week_time_id: (id: string) => weekOf(id).label,
  work_days: (weekday: number) => WEEKDAY_NAMES[weekday % 7],
  estimate_hour: (hours: number) => `${hours}h`,
  amount: formatMoney,
  attachments: ({ metadata }: Attachment) => metadata.name,
};

function inWords(field: string, value: unknown, log: LogRules, names: Names): string {
  if (value === null || value === undefined) return '';
  if (Array.isArray(value)) return value.map((item) => inWords(field, item, log, names)).join(', ');

  const formatted = log.formats?.[field]?.(value as never) ?? FORMATS[field]?.(value as never);
  if (formatted !== undefined) return formatted;
  if (typeof value === 'boolean') return value ? 'Yes' : 'No';
  if (isPlainObject(value)) return inWords('name', value.name, log, names);

  const text = typeof value === 'string' ? value : JSON.stringify(value);
  if (/_ids?$/.test(field)) return names.get(text) ?? 'Unknown';
  if (fileIdOf(text)) return 'A file';
  return /date|deadline/.test(field) && isDay(text) ? formatDay(text) : text;
}

type Values = Pick<LogLine, 'old_data' | 'data'>;

export const idsAmong = (lines: Values[]): string[] =>
  uniqueIds(JSON.stringify(lines.map(({ old_data, data }) => [old_data, data])).match(UUID) ?? []);

/** Before and after, field by field, with no id, JSON or enum value left in them. */
export function changesOf({ old_data, data }: Values, log: LogRules, names: Names): LoggedChange[] {
  const fields = missingFrom(OMITTED_FIELDS, Object.keys({ ...old_data, ...data }));
  const shown = (field: string, values: Values['data']): string =>
    excerptOf(inWords(field, values?.[field], log, names), LONGEST_VALUE);
  return fields
    .map((field) => ({
      label: labelOf(field, log),
      before: shown(field, old_data),
      after: shown(field, data),
    }))
    .filter(({ before, after }) => before || after)
    .sort((a, b) => compareKeys(a.label, b.label));
}
