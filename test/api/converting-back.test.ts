import { FormerFields1798156800028 } from '../../migrations/1798156800028-former-fields';
import { blocksOf } from '../../server/contract/rich-text';
import { dataOf } from '../support/caller';
import {
  addGoal,
  addProject,
  addStaffedProject,
  addTask,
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

it('keeps what was written on the task, and a reworded section once', async () => {
  const bug = await addBug(lead, project, { expected_result: 'Ten', record_link: 'a.example/1' });
  const note = { type: 'paragraph', data: { text: 'Note' } };
  await withBlocks(await toTask(bug), ([heading, , ...rest]) => [
    heading,
    { type: 'paragraph', data: { text: 'Eleven' } },
    ...rest,
    note,
  ]);
  for (let round = 0; round < 2; round++) {
    const back = await convertToBug(lead, bug);
    expect(blocksOf(back.description).map(({ data }) => data.text)).toEqual([
      'Expected result',
      'Eleven',
      'Note',
    ]);
    expect(back).toMatchObject({ expected_result: 'Ten', record_link: 'https://a.example/1' });
    await toTask(bug);
  }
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
