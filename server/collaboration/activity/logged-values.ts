import type { LoggedKind } from '../../contract/activity';
import { BUG_STATUS_LABELS } from '../../contract/bugs';
import { formatDay, isDay, weekOf } from '../../contract/dates';
import { DELIVERABLE_STATUS_LABELS } from '../../contract/deliverables';
import { fileIdOf } from '../../contract/files';
import { formatMoney } from '../../contract/numbers';
import { WEEKDAY_NAMES } from '../../contract/processes';
import { PROJECT_STATUS_LABELS } from '../../contract/projects';
import { compareKeys, excerptOf } from '../../contract/text';
import { REQUEST_TYPE_LABELS, type RequestType } from '../../contract/time-requests';
import { fieldInWords } from '../../platform/http/fields/define-field';
import { isPlainObject, known, missingFrom, uniqueIds } from '../../platform/records';
import { plainTextOf } from '../../platform/rich-text/plain-text';
import type { Attachment } from '../../platform/storage/attachment';
import type { LoggedChange, LogLine } from './activity.dto';

/** Names by id, for the values that hold only an id. */
export type Names = Map<string, string>;

const LONGEST_VALUE = 2000;

const UUID = /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/g;

/** They repeat what the line says, or mean nothing to a reader. */
const UNSHOWN = ['entity_id', 'entity_type', 'parent_id', 'members_roles'];

const LABELS: Record<string, string> = {
  permissions: 'Access',
  roles: 'Job roles',
  email: 'E-mail',
  birthday_day: 'Birthday',
  paid_at: 'Paid',
  qc_id: 'QC',
  stakeholder_emails: 'Clients',
  github_repo_name: 'GitHub repository',
  week_time_id: 'Week',
  week_goal: 'Goal',
  repeat_frequency: 'Repeat',
  estimate_hour: 'Estimation',
  revision: 'Version',
  url: 'Link or file',
  ot_hours: 'Overtime',
  wfh_per_week: 'WFH per week',
  holiday_ot_rate: 'Holiday overtime rate',
  org_chart_url: 'Organisation chart',
};

const labelOf = (field: string): string =>
  LABELS[field] ?? fieldInWords(field.replace(/^(is|has)_|_url$/, ''));

const STATUS_LABELS: Partial<Record<LoggedKind, Record<string, string>>> = {
  member: { Inactive: 'Deactivated' },
  project: PROJECT_STATUS_LABELS,
  bug: BUG_STATUS_LABELS,
  deliverable: DELIVERABLE_STATUS_LABELS,
};

/** 40URGENT gives Urgent, and TO_DO gives To do. */
const choiceInWords = (choice: string): string =>
  fieldInWords(choice.replace(/^\d+/, '').toLowerCase());

const hours = (amount: number): string => `${amount}h`;
const choice = (value: string, kind: LoggedKind): string =>
  kind === 'time-request' && value in REQUEST_TYPE_LABELS
    ? REQUEST_TYPE_LABELS[value as RequestType]
    : (STATUS_LABELS[kind]?.[value] ?? choiceInWords(value));
/** Some kinds of record have a rich description, and others a plain one. */
function description(text: string): string {
  try {
    return plainTextOf(text);
  } catch {
    return text;
  }
}

/** Each takes one value, or one item of a list. */
const WORDINGS: Record<string, (value: never, kind: LoggedKind) => string> = {
  status: choice,
  extra_statuses: choice,
  type: choice,
  management_type: choice,
  visibility: choice,
  priority: choice,
  severity: choice,
  label: choice,
  tier: choice,
  time_range: choice,
  repeat_frequency: choice,
  description,
  week_time_id: (id: string) => weekOf(id).label,
  birthday_day: (day: string) => day.split('-').reverse().join('/'),
  work_days: (weekday: number) => known(WEEKDAY_NAMES[weekday % 7]),
  estimate_hour: hours,
  ot_hours: hours,
  advance: formatMoney,
  pool: formatMoney,
  amount: formatMoney,
  parking_fee: formatMoney,
  paid_at: () => 'Yes',
  time_off: ({ from, to }: { from: string; to: string }) => `${from} to ${to}`,
  expenses: ({ title, cost }: { title: string; cost: number }) => `${title} ${formatMoney(cost)}`,
  attachments: ({ metadata }: Attachment) => metadata.name,
};

function inWords(field: string, value: unknown, kind: LoggedKind, names: Names): string {
  if (value === null || value === undefined) return '';
  if (Array.isArray(value))
    return value.map((item) => inWords(field, item, kind, names)).join(', ');

  const wording = WORDINGS[field];
  if (wording) return wording(value as never, kind);
  if (typeof value === 'boolean') return value ? 'Yes' : 'No';
  if (isPlainObject(value)) return inWords('name', value.name, kind, names);

  const text = typeof value === 'string' ? value : JSON.stringify(value);
  if (/_ids?$/.test(field)) return names.get(text) ?? 'Unknown';
  if (fileIdOf(text)) return 'A file';
  return /date|deadline/.test(field) && isDay(text) ? formatDay(text) : text;
}

type Values = Pick<LogLine, 'entity_type' | 'old_data' | 'data'>;

export const idsAmong = (lines: Values[]): string[] =>
  uniqueIds(JSON.stringify(lines.map(({ old_data, data }) => [old_data, data])).match(UUID) ?? []);

/** Before and after, field by field, with no id, JSON or enum value left in them. */
export function changesOf({ entity_type, old_data, data }: Values, names: Names): LoggedChange[] {
  const fields = missingFrom(UNSHOWN, Object.keys({ ...old_data, ...data }));
  const shown = (field: string, values: Values['data']): string =>
    excerptOf(inWords(field, values?.[field], entity_type, names), LONGEST_VALUE);
  return fields
    .map((field) => ({
      label: labelOf(field),
      before: shown(field, old_data),
      after: shown(field, data),
    }))
    .filter(({ before, after }) => before || after)
    .sort((a, b) => compareKeys(a.label, b.label));
}
