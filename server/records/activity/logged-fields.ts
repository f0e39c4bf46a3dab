import {
  BUG_PRIORITIES,
  BUG_SEVERITY_LABELS,
  BUG_STATUS_LABELS,
  TASK_PRIORITY_OF,
} from '../../contract/bugs';
import { asWeek, defineMessages, msg } from '../../contract/messages';
import { PRIORITY_LABELS } from '../../contract/priority';
import { FREQUENCY_LABELS } from '../../contract/recurrence';
import { TASK_LABEL_NAMES, TASK_STATUS_LABELS } from '../../contract/tasks';
import { plainTextOf } from '../../platform/rich-text/plain-text';
import type { LogRules } from '../registry/kind';

const LABELS = defineMessages('logField', {
  name: 'Name',
  title: 'Title',
  description: 'Description',
  code: 'Code',
  status: 'Status',
  type: 'Type',
  priority: 'Priority',
  content: 'Content',
  date: 'Date',
  due_date: 'Due date',
  start_date: 'Start date',
  reason: 'Reason',
  value: 'Value',
  member_id: 'Member',
  member_ids: 'Members',
  owner_id: 'Owner',
  teams: 'Teams',
  level: 'Level',
  is_running: 'Running',
  week_time_id: 'Week',
  week_goal: 'Goal',
  repeat_frequency: 'Repeat',
  estimate_hour: 'Estimation',
  deadline: 'Deadline',
  label: 'Label',
  tags: 'Tags',
  is_deliverable: 'Deliverable',
  assignee: 'Assignee',
  assignees: 'Assignees',
  dropped_assignees: 'Dropped assignees',
  severity: 'Severity',
  feature: 'Feature',
  expected_result: 'Expected result',
  record_link: 'Record link',
  image_links: 'Image links',
  video_links: 'Video links',
  is_resolved: 'Resolved',
  release_item: 'Release item',
  hours: 'Hours',
  rate: 'Rate',
  effective_from: 'Effective from',
  rows: 'Rows',
  created: 'Created',
  updated: 'Updated',
});

const BUG_PRIORITY_LABELS = Object.fromEntries(
  BUG_PRIORITIES.map((priority) => [priority, PRIORITY_LABELS[TASK_PRIORITY_OF[priority]]]),
);

/** Some kinds of record have a rich description, and others a plain one. */
function description(text: string): string {
  try {
    return plainTextOf(text);
  } catch {
    return text;
  }
}

/** For fields that several kinds have. A conversion's line has those of both a task and a bug. */
export const COMMON_FIELDS: LogRules = {
  labels: LABELS,
  choices: {
    status: { ...BUG_STATUS_LABELS, ...TASK_STATUS_LABELS },
    priority: { ...PRIORITY_LABELS, ...BUG_PRIORITY_LABELS },
    severity: BUG_SEVERITY_LABELS,
    label: TASK_LABEL_NAMES,
    repeat_frequency: FREQUENCY_LABELS,
  },
  formats: {
    description,
    week_time_id: asWeek,
    estimate_hour: (hours: number) => msg('{hours}h', { hours }),
  },
};
