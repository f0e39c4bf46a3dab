import { withBugSections } from '@contract/conversions';
import { blocksOf, richTextOf } from '@contract/rich-text';
import { bugDraftOf, taskDraftOf } from '@/features/records/converted-drafts';

const text = (...lines) =>
  richTextOf(lines.map((line) => ({ type: 'paragraph', data: { text: line } })));
const linesOf = (description) =>
  blocksOf(description).map(({ data }) => data.text ?? data.file.url);
const SHOT = `/v1/files/${crypto.randomUUID()}`;
const bug = { title: 'A', description: text('Steps'), expected_result: 'Ten', image_links: [] };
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
  expect(taskDraftOf(draft, task)).toEqual(draft);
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
