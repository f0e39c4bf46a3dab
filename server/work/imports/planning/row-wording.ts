import { BUG_SEVERITY_LABELS, BUG_STATUS_LABELS } from '../../../contract/bugs';
import type { Day } from '../../../contract/dates';
import { IMPORT_HEADERS, type ImportField } from '../../../contract/imports';
import { PRIORITY_LABELS } from '../../../contract/priority';
import { TASK_STATUS_LABELS } from '../../../contract/tasks';
import { excerptOf } from '../../../contract/text';
import type { Named } from '../../../platform/http/common.dto';
import { bugStatusOf, type WorkKind, type WorkValues } from '../work-values';
import type { Placement } from './placement';

type Field = keyof WorkValues;

const KINDS: Record<WorkKind, string> = { task: 'Task', subtask: 'Sub-task', bug: 'Bug' };

const LABELS: Record<Field, string> = {
  name: 'Name',
  description: 'Description',
  status: 'Status',
  priority: 'Priority',
  member_ids: 'Assignee',
  deadline: 'Due date',
  estimate_hour: 'Estimate',
  severity: 'Severity',
  feature: 'Feature',
  expected_result: 'Expected result',
  record_link: 'Record link',
};

/** With the month's name, so that a date which was read the wrong way round shows. */
const DAY_FORMAT = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeZone: 'UTC' });
const dayInWords = (day: Day): string => DAY_FORMAT.format(new Date(day));

export const joined = (parts: (string | false | null | undefined)[]): string =>
  parts.filter(Boolean).join(' · ');

export class RowWording {
  constructor(private readonly people: Map<string, Named>) {}

  /** Shows how the cells were read, and where the work goes. */
  ofNew(kind: WorkKind, values: WorkValues, placement: Placement | null): string {
    const words = this.inWords(kind, values);
    return joined([
      KINDS[kind],
      words.status,
      words.priority,
      words.member_ids,
      words.deadline && `due ${words.deadline}`,
      words.estimate_hour,
      placement && `week of ${dayInWords(placement.week)}`,
      placement?.goal && `goal ${placement.goal}`,
    ]);
  }

  ofChanges(kind: WorkKind, current: WorkValues, changes: Partial<WorkValues>): string {
    const from = this.inWords(kind, current);
    const to = this.inWords(kind, { ...current, ...changes });
    return joined(
      (Object.keys(changes) as Field[]).map((field) =>
        field === 'description'
          ? 'New description'
          : `${LABELS[field]}: ${from[field] || 'None'} → ${to[field] || 'None'}`,
      ),
    );
  }

  ofKept(fields: Field[]): string {
    const labels = fields.map((field) => LABELS[field]).join(', ');
    return labels && `Differs, and stays as it was set here: ${labels}`;
  }

  ofMoves(fields: ImportField[]): string {
    const headers = fields.map((field) => IMPORT_HEADERS[field]).join(', ');
    return headers && `Differs, but an import does not change: ${headers}`;
  }

  private inWords(kind: WorkKind, values: WorkValues): Partial<Record<Field, string | null>> {
    const { status, deadline, estimate_hour, expected_result } = values;
    return {
      name: values.name,
      status: kind === 'bug' ? BUG_STATUS_LABELS[bugStatusOf(status)] : TASK_STATUS_LABELS[status],
      priority: PRIORITY_LABELS[values.priority],
      member_ids: values.member_ids
        .map((id) => this.people.get(id)?.name ?? 'Someone who has left')
        .join(', '),
      deadline: deadline && dayInWords(deadline),
      estimate_hour: estimate_hour ? `${estimate_hour}h` : null,
      severity: BUG_SEVERITY_LABELS[values.severity],
      feature: values.feature,
      expected_result: expected_result && excerptOf(expected_result),
      record_link: values.record_link,
    };
  }
}
