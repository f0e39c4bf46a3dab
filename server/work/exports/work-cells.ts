import { BUG_SEVERITY_LABELS, BUG_STATUS_LABELS, TASK_PRIORITY_OF } from '../../contract/bugs';
import { dayIn } from '../../contract/dates';
import { IMPORT_HEADERS as HEADERS } from '../../contract/imports';
import { PRIORITY_LABELS } from '../../contract/priority';
import { TASK_LABEL_NAMES, TASK_STATUS_LABELS } from '../../contract/tasks';
import type { SheetCell } from '../../contract/time-sheets';
import type { Named } from '../../platform/http/common.dto';
import { markdownOf } from '../../platform/rich-text/to-markdown';
import type { Bug } from '../bugs/bug-views.dto';
import type { Task } from '../tasks/task-views.dto';

export interface CellContext {
  timeZone: string;
  projects: Map<string, Named>;
  /** By member id, for those whom a name alone does not tell apart. */
  addresses: Map<string, string>;
}

/** By header, in the order of the columns. An import reads the same headers. */
export type Cells<Item> = Record<string, (item: Item, context: CellContext) => SheetCell>;

const namesOf = (people: Named[], { addresses }: CellContext): string =>
  people
    .map(({ id, name }) => (addresses.has(id) ? `${name} <${addresses.get(id)}>` : name))
    .join('; ');

const dayOf = (instant: string | null, { timeZone }: CellContext): SheetCell =>
  instant && dayIn(timeZone, new Date(instant));

const LAST_CELLS: Cells<Task | Bug> = {
  [HEADERS.created_on]: ({ created_at }, context) => dayOf(created_at, context),
  Project: ({ project_id }, { projects }) => projects.get(project_id)?.name ?? null,
  [HEADERS.weekline_id]: ({ id }) => id,
  [HEADERS.weekline_version]: ({ version }) => version,
};

export const TASK_CELLS: Cells<Task> = {
  [HEADERS.code]: ({ prefix_code }) => prefix_code,
  [HEADERS.name]: ({ name }) => name,
  [HEADERS.type]: ({ parent_id }) => (parent_id ? 'Sub-task' : 'Task'),
  [HEADERS.status]: ({ status }) => TASK_STATUS_LABELS[status],
  [HEADERS.priority]: ({ priority }) => PRIORITY_LABELS[priority],
  [HEADERS.assignees]: ({ assignees }, context) => namesOf(assignees, context),
  [HEADERS.deadline]: ({ deadline }) => deadline,
  [HEADERS.estimate]: ({ estimate_hour }) => estimate_hour,
  [HEADERS.week]: ({ week_time_id }) => week_time_id,
  [HEADERS.goal]: ({ week_goal }) => week_goal?.name ?? null,
  [HEADERS.labels]: ({ label }) => label && TASK_LABEL_NAMES[label],
  [HEADERS.parent]: ({ parent }) => parent?.prefix_code ?? null,
  [HEADERS.description]: ({ description }) => markdownOf(description),
  [HEADERS.completed_on]: ({ completed_at }, context) => dayOf(completed_at, context),
  ...LAST_CELLS,
};

export const BUG_CELLS: Cells<Bug> = {
  [HEADERS.code]: ({ prefix_code }) => prefix_code,
  [HEADERS.name]: ({ title }) => title,
  [HEADERS.type]: () => 'Bug',
  [HEADERS.status]: ({ status }) => BUG_STATUS_LABELS[status],
  [HEADERS.priority]: ({ priority }) => PRIORITY_LABELS[TASK_PRIORITY_OF[priority]],
  [HEADERS.severity]: ({ severity }) => BUG_SEVERITY_LABELS[severity],
  [HEADERS.assignees]: ({ member }, context) => member && namesOf([member], context),
  [HEADERS.deadline]: ({ deadline }) => deadline,
  [HEADERS.estimate]: ({ estimate_hour }) => estimate_hour,
  [HEADERS.feature]: ({ feature_info }) => feature_info.name,
  [HEADERS.description]: ({ description }) => markdownOf(description),
  [HEADERS.expected_result]: ({ expected_result }) => expected_result,
  // An upload's address opens nothing outside Weekline.
  [HEADERS.record_link]: ({ record_link }) => (record_link?.startsWith('/') ? null : record_link),
  Reporter: ({ creator }) => creator.name,
  [HEADERS.completed_on]: ({ resolved_at }, context) => dayOf(resolved_at, context),
  ...LAST_CELLS,
};
