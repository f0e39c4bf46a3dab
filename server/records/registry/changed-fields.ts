import { textOf } from '../../contract/message-text';
import { defineMessages, type Message } from '../../contract/messages';
import { changedValuesOf, type EventPayload } from '../../platform/unit-of-work/domain-event';
import { NOTICES } from '../../platform/unit-of-work/notice';

/** Whoever sees a record sees these fields. Any other is left unnamed. */
const FIELDS = defineMessages('changedField', {
  name: 'name',
  title: 'title',
  status: 'status',
  is_resolved: 'status',
  assignee: 'assignee',
  assignees: 'assignees',
  priority: 'priority',
  severity: 'severity',
  deadline: 'due date',
  expected_solve_date: 'due date',
  estimate_hour: 'estimation',
  description: 'description',
  expected_result: 'expected result',
  image_links: 'screenshots',
  video_links: 'videos',
  record_link: 'record link',
  feature: 'feature',
  week_goal: 'goal',
  milestone: 'milestone',
  type: 'type',
  label: 'label',
  tags: 'tags',
  repeat_frequency: 'repeat',
  is_deliverable: 'deliverable',
  content: 'content',
  is_completed: 'status',
  members: 'members',
  target_date: 'target date',
  release: 'release',
  release_item: 'release item',
});

const { more } = defineMessages('changedField', { more: '{count} more fields' });

const MOST_NAMED = 3;

/** Names what an update changed. Empty if it changed nothing that has a name. */
function namesOfChanges(event: EventPayload, fields: Record<string, Message>): Message[] {
  const changed = changedValuesOf(event).after ?? {};
  const all = Object.entries(fields).flatMap(([field, name]) => (field in changed ? name : []));
  const names = [...new Map(all.map((name) => [textOf(name), name])).values()];
  if (names.length <= MOST_NAMED) return names;
  return [...names.slice(0, MOST_NAMED - 1), more({ count: names.length - MOST_NAMED + 1 })];
}

interface UpdateNotices {
  updated: Message;
  changedFields: (params: { fields: Message[] }) => Message;
}

/** As in "changed the status and priority of". `ownFields` names the kind's own fields, or renames common ones. */
export function noticeOfChanges(
  event: EventPayload,
  notices: UpdateNotices = NOTICES,
  ownFields: Record<string, Message> = {},
): Message {
  const fields = namesOfChanges(event, { ...FIELDS, ...ownFields });
  return fields.length > 0 ? notices.changedFields({ fields }) : notices.updated;
}
