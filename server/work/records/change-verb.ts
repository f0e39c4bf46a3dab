import { changedValuesOf, type EventPayload } from '../../platform/unit-of-work/domain-event';

/** Whoever sees a record sees these fields. Any other is left unnamed. */
const NOUNS = {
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
  repeat_frequency: 'repeat',
  is_deliverable: 'deliverable',
  content: 'content',
  is_completed: 'status',
  members: 'members',
  target_date: 'target date',
  release: 'release',
  release_item: 'release item',
};

/** A bug's form has its own label for the date. */
const BUG_NOUNS = { ...NOUNS, deadline: 'deadline' };

const MOST_NOUNS = 3;
const LIST = new Intl.ListFormat('en-GB');

/** Says what an update changed, as in "changed the status and priority of". */
export function verbOfChanges(event: EventPayload): string {
  const changed = changedValuesOf(event).after ?? {};
  const entries = Object.entries(event.subject.kind === 'bug' ? BUG_NOUNS : NOUNS).filter(
    ([field]) => field in changed,
  );
  const nouns = [...new Set(entries.map(([, noun]) => noun))];
  if (nouns.length === 0) return 'updated';
  if (nouns.length <= MOST_NOUNS) return `changed the ${LIST.format(nouns)} of`;

  const named = nouns.slice(0, MOST_NOUNS - 1);
  return `changed the ${LIST.format([...named, `${nouns.length - named.length} more fields`])} of`;
}
