import { FormerFields1798156800028 } from '../../migrations/1798156800028-former-fields';
import { blocksOf } from '../../server/contract/rich-text';
import { dataOf } from '../support/caller';
import {
  addGoal,
  addProject,
  addStaffedProject,
  addTask,
  editProject,
  editTask,
  paragraphs,
  readTask,
  TASKS,
  WEEK,
} from '../support/factories';
import { download, GIF, MP4, upload } from '../support/files';
import { addItem, addRelease, ITEMS } from '../support/releases';
import { useStudio } from '../support/studio';
import {
  addBug,
  addFeature,
  addTeam,
  AS_BUG,
  BUGS,
  convertToBug,
  convertToTask,
  edit,
  FEATURES,
  read,
  remove,
} from '../support/work';

const studio = useStudio();
let team, lead, member, freelancer, project, goal;
beforeAll(async () => {
  team = await addTeam(studio.admin);
  ({ lead, member, freelancer } = team);
  await studio.addWorker();
});
beforeEach(async () => {
  project = await addStaffedProject(team);
  goal = await addGoal(lead, project);
});

const toTask = (bug) => convertToTask(member, bug, { week_goal_id: goal.id });
const withBlocks = (task, change) =>
  editTask(lead, task, { description: { blocks: change(blocksOf(task.description)) } });

async function addFullBug() {
  const item = await addItem(lead, await addRelease(lead, project));
  const fields = {
    ...AS_BUG,
    description: paragraphs('Steps'),
    feature_id: (await addFeature(lead, project, 'Cart')).id,
    release_item_id: item.id,
    expected_result: 'A <b>total</b> & "tax"\n\n  on\u00a0two lines',
    record_link: 'https://example.com/?a=1&b="2"',
    image_links: [(await upload(lead)).url, (await upload(lead, GIF)).url, 'https://a.example/1'],
    video_links: [(await upload(lead, MP4)).url],
  };
  const bug = await addBug(lead, project, fields);
  return { bug, item, fields: { ...fields, description: bug.description } };
}

it('gives a bug all its fields back, round after round, with nothing added to its description', async () => {
  const { bug, item, fields } = await addFullBug();
  const first = await toTask(bug);
  expect(first.former_severity).toBe('MAJOR');
  expect(await convertToBug(member, first)).toMatchObject(fields);
  expect((await toTask(bug)).description).toBe(first.description);
  expect(await convertToBug(member, first)).toMatchObject(fields);

  expect((await read(lead, ITEMS, item)).total_issues).toBe(1);
  for (const url of [fields.image_links[0], fields.video_links[0]])
    await download(team.client, { url }).expect(200);
  await studio.settled();
  const [back] = await dataOf(lead.get(`${BUGS}/${bug.id}/history`));
  expect(back).toMatchObject({
    action: 'task.converted',
    old_data: { name: 'Bug', status: 'TO_DO' },
    data: { feature: { name: 'Cart' }, expected_result: fields.expected_result },
  });
});

const line = (text) => ({ type: 'paragraph', data: { text } });
const wordsOf = ({ description }) =>
  blocksOf(description).map(({ data }) => data.text ?? data.caption);
const NEW_LINK = 'https://a.example/2?a&b';

// The blocks are: Steps, Expected result, Ten, Screenshots, a picture, Recordings, a link.
it.each([
  ['a reworded line', (all) => all.with(2, line('Eleven')), { expected_result: 'Eleven' }, []],
  [
    'an added line',
    (all) => all.toSpliced(3, 0, line('or &lt; 9')),
    { expected_result: 'Ten\nor < 9' },
    [],
  ],
  [
    'a new link',
    (all) => all.with(6, line(`<a href="${NEW_LINK}">${NEW_LINK}</a>`)),
    { record_link: NEW_LINK },
    [],
  ],
  [
    'deleted sections',
    (all) => all.slice(0, 1),
    { expected_result: null, image_links: [], record_link: null },
    [],
  ],
  [
    'a caption',
    (all) => all.with(4, { ...all[4], data: { ...all[4].data, caption: 'See red' } }),
    { image_links: [] },
    ['Screenshots', 'See red'],
  ],
  [
    'bold words and a note',
    (all) => [...all.toSpliced(3, 0, line('<b>Net</b>')), line('Note')],
    {},
    ['Expected result', '<b>Net</b>', 'Recordings', 'Note'],
  ],
  [
    'more text than the field takes',
    (all) => all.with(2, line('x'.repeat(5001))),
    { expected_result: null },
    ['Expected result', 'x'.repeat(5001)],
  ],
])('keeps an edit of the sections, once: %s', async (_, change, changed, left) => {
  const fields = {
    expected_result: 'Ten',
    image_links: [(await upload(lead)).url],
    record_link: 'https://a.example/1',
  };
  const bug = await addBug(lead, project, { ...fields, description: paragraphs('Steps') });
  const edited = await withBlocks(await toTask(bug), change);
  for (let round = 0; round < 2; round++) {
    const back = await convertToBug(lead, bug);
    expect(back).toMatchObject({ ...fields, ...changed });
    expect(wordsOf(back)).toEqual(['Steps', ...left]);
    expect(wordsOf(await toTask(bug)).sort()).toEqual(wordsOf(edited).sort());
  }
});

it.each([null, 'Ten'])("leaves a bug's own heading alone (field: %s)", async (expected_result) => {
  const heading = { type: 'header', data: { text: 'Expected result', level: 3 } };
  const description = { blocks: [heading, line('Own')] };
  const bug = await addBug(lead, project, { description, expected_result });
  expect(await convertToBug(lead, await toTask(bug))).toMatchObject({
    description: bug.description,
    expected_result,
  });
});

it('logs the new status, and who was dropped for having left the project', async () => {
  const task = await addTask(lead, goal, { member_ids: [member.id, freelancer.id] });
  await editProject(lead, project, { member_ids: [] });
  expect((await convertToBug(lead, task)).member_id).toBe(freelancer.id);
  await studio.settled();
  const [{ data }] = await dataOf(lead.get(`${BUGS}/${task.id}/history`));
  expect(data).toMatchObject({ status: 'BACKLOG', dropped_assignees: [{ id: member.id }] });
});

it('does not bring back a feature, release item or screenshot that was removed meanwhile', async () => {
  const { bug, item, fields } = await addFullBug();
  const [removed, ...kept] = fields.image_links;
  await withBlocks(await toTask(bug), (blocks) =>
    blocks.filter(({ data }) => data.file?.url !== removed),
  );
  await remove(lead, FEATURES, { id: fields.feature_id });
  await remove(lead, ITEMS, item);
  expect(await convertToBug(lead, bug)).toMatchObject({
    feature_info: { name: 'General' },
    release_item_id: null,
    image_links: kept,
    description: fields.description,
  });
  await download(team.client, { url: removed }).expect(404);
  await studio.settled();
  expect((await dataOf(lead.get(`${BUGS}/${bug.id}/history`)))[0].data).not.toHaveProperty(
    'feature',
  );
});

it('gives a task back its other assignees, deliverable, repeat and label', async () => {
  const fields = {
    member_ids: [member.id, freelancer.id],
    is_deliverable: true,
    repeat_frequency: 'MONTHLY',
  };
  const task = await addTask(lead, goal, { ...fields, deliverable: { name: 'Design' } });
  await convertToBug(lead, task);
  expect(await toTask(task)).toMatchObject({ ...fields, deliverable: { name: 'Design' } });

  await edit(lead, BUGS, await convertToBug(lead, task), { member_id: lead.id });
  expect((await toTask(task)).member_ids).toEqual([lead.id, freelancer.id]);

  const { id: project_id } = await addProject(lead, { management_type: 'TASK' });
  const plan = { week_time_id: WEEK };
  const labelled = await dataOf(lead.post(TASKS, { ...plan, project_id, name: 'T', label: 'BUG' }));
  expect((await convertToTask(lead, await convertToBug(lead, labelled), plan)).label).toBe('BUG');
});

it('does not revive a series that was turned off meanwhile', async () => {
  const weekly = { repeat_frequency: 'WEEKLY' };
  const [first, copy] = [await addTask(lead, goal, weekly), await addTask(lead, goal, weekly)];
  await studio.sql(`UPDATE tasks SET series_id = '${first.id}' WHERE id = '${copy.id}'`);
  expect((await toTask(await convertToBug(lead, copy))).repeat_frequency).toBe('WEEKLY');

  await convertToBug(lead, copy);
  await editTask(lead, first, { repeat_frequency: null });
  expect((await toTask(copy)).repeat_frequency).toBeNull();
});

it('recovers from the log what a conversion in 0.1.0 did not keep', async () => {
  const { bug, fields } = await addFullBug();
  const ofTask = { member_ids: [member.id, freelancer.id], is_deliverable: true };
  const [task, untouched] = [await addTask(lead, goal, ofTask), await addTask(lead, goal)];
  await toTask(bug);
  await convertToBug(lead, task);
  await studio.settled();

  // A first conversion leaves the same log line as it did then.
  await studio.sql('ALTER TABLE tasks DROP former_bug; ALTER TABLE bugs DROP former_task');
  await new FormerFields1798156800028().up({ query: (text) => studio.sql(text) });

  expect(await convertToBug(lead, bug)).toMatchObject(fields);
  expect(await toTask(task)).toMatchObject(ofTask);
  expect(await readTask(lead, untouched)).toEqual(untouched);
});
