import { withBugSections } from '@contract/bug-sections';
import { blocksOf, richTextOf } from '@contract/rich-text';
import { bugDraftOf, lostChoicesOf, taskDraftOf } from '@/features/records/converted-drafts';
import { mergeRichText } from '@/lib/merge/merge-text';

const text = (...lines) =>
  richTextOf(lines.map((line) => ({ type: 'paragraph', data: { text: line } })));
const linesOf = (description) =>
  blocksOf(description).map(({ data }) => data.text ?? data.file.url);
const SHOT = `/v1/files/${crypto.randomUUID()}`;
const bug = {
  title: 'A',
  description: text('Steps'),
  expected_result: 'Ten',
  image_links: [],
  video_links: [],
};
const task = {
  name: 'A',
  description: withBugSections(bug.description, bug),
  member_ids: ['an', 'binh'],
};

it("lays a bug's edits over the task, with those of its own fields in the description", () => {
  const { edits, seen } = taskDraftOf(
    {
      edits: {
        title: 'B',
        description: text('New'),
        expected_result: 'Nine',
        image_links: [SHOT],
        member_id: 'chi',
        severity: 'MAJOR',
      },
      seen: { ...bug, member_id: 'an', severity: 'MINOR' },
    },
    task,
  );
  expect(linesOf(edits.description)).toEqual([
    'New',
    'Expected result',
    'Nine',
    'Screenshots',
    SHOT,
  ]);
  expect(edits).toEqual({ name: 'B', member_ids: ['chi', 'binh'], description: edits.description });
  expect(seen).toEqual(task);
});

it('leaves a description that was not edited alone, and lets a rival edit be found', () => {
  expect(taskDraftOf({ edits: { title: 'B' }, seen: { title: 'A' } }, task)).toEqual({
    edits: { name: 'B' },
    seen: { name: 'A' },
  });
  const draft = { edits: { description: text('Mine') }, seen: { description: text('Older') } };
  expect(linesOf(taskDraftOf(draft, task).seen.description)[0]).toBe('Older');
});

it("lays a task's edits over the bug, without the sections that are its fields again", () => {
  const edits = {
    description: withBugSections(text('New'), bug),
    priority: '30HIGH',
    label: 'BUG',
  };
  const seen = { description: task.description, priority: '10LOW', label: 'TASK' };
  expect(bugDraftOf({ edits, seen }, bug)).toEqual({
    edits: { description: text('New'), priority: 'HIGH' },
    seen: { description: bug.description, priority: 'LOW' },
  });
});

it('applies a removed screenshot and a changed link once', () => {
  const seen = { image_links: [SHOT], record_link: 'https://a.example/old' };
  const edits = { image_links: [], record_link: 'https://a.example/new' };
  const description = withBugSections(bug.description, { ...bug, ...seen });
  expect(taskDraftOf({ edits, seen }, { ...task, description })).toEqual({
    edits: { description: withBugSections(bug.description, { ...bug, ...edits }) },
    seen: { description },
  });
});

it('makes a conflict of an expected result that both changed', () => {
  const draft = { edits: { expected_result: 'Eleven' }, seen: { expected_result: 'Nine' } };
  const { edits, seen } = taskDraftOf(draft, task);
  const versions = { base: seen.description, mine: edits.description, theirs: task.description };
  expect(mergeRichText(versions).overlaps).toEqual([{ mine: text('Eleven'), theirs: text('Ten') }]);
});

it("turns an edit of a task's section into one of the bug's field", () => {
  const description = withBugSections(bug.description, { expected_result: 'Eleven' });
  const draft = { edits: { description }, seen: { description: task.description } };
  expect(bugDraftOf(draft, bug)).toEqual({
    edits: { expected_result: 'Eleven' },
    seen: { expected_result: 'Ten' },
  });
});

it('names the edits that a bug cannot take', () => {
  const lostOf = (edits) => lostChoicesOf({ edits, seen: { member_ids: ['an', 'binh'] } });
  expect(lostOf({ member_ids: ['an', 'binh', 'chi'] })).toEqual(['other assignees']);
  expect(lostOf({ member_ids: ['an'], deadline: null })).toEqual(['other assignees', 'due date']);
  expect(lostOf({ member_ids: ['binh'] })).toEqual([]);
});
