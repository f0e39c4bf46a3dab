import {
  BUG_PRIORITIES,
  BUG_SEVERITIES,
  BUG_SORTS,
  BUG_STATUSES,
  compareBugs,
  matchesBugFilter,
} from '../../server/contract/bugs';
import { dataOf, namesOf } from '../support/caller';
import { addGoal, addProject, addStaffedProject, addTask, editProject } from '../support/factories';
import { useStudio } from '../support/studio';
import {
  addBug,
  addFeature,
  addTeam,
  bugFields,
  BUGS,
  edit,
  FEATURES,
  idsOf,
  read,
  refusalOf,
  remove,
} from '../support/work';

const studio = useStudio();
let team, lead, member, freelancer, client, project, goal;
beforeAll(async () => {
  team = await addTeam(studio.admin);
  ({ lead, member, freelancer, client } = team);
  await studio.addWorker();
});
beforeEach(async () => {
  project = await addStaffedProject(team);
  goal = await addGoal(lead, project);
});

const editBug = (by, bug, fields) => edit(by, BUGS, bug, fields);

it("gives a new bug the defaults, today in the studio's zone, and the next code", async () => {
  await addTask(lead, goal);
  studio.setClock('2020-03-01T18:00:00Z');
  expect(await addBug(member, project)).toMatchObject({
    status: 'BACKLOG',
    severity: 'TRIVIAL',
    priority: 'MEDIUM',
    estimate_hour: 0,
    deadline: '2020-03-02',
    is_resolved: false,
    prefix_code: `${project.prefix}-2`,
    feature_info: { name: 'General' },
    creator: { name: 'Member' },
  });
});

it('says what is wrong with a bug', async () => {
  const elsewhere = await addProject(lead);
  for (const [fields, message] of [
    [{ title: ' ' }, 'Title is required'],
    [{ feature_id: null }, 'Feature is required'],
    [{ severity: null }, 'Severity is required'],
    [{ estimate_hour: -1 }, 'Estimation is required'],
    [{ record_link: 'not an address' }, 'Record link is invalid'],
    [{ member_id: client.id }, 'Only people in this project can be assigned'],
    [{ feature_id: (await addFeature(lead, elsewhere)).id }, 'in this project'],
    [{ week_goal_id: (await addGoal(lead, elsewhere)).id }, 'in this project'],
  ]) {
    expect(await refusalOf(lead.post(BUGS, await bugFields(lead, project, fields)))).toContain(
      message,
    );
  }
});

it('stores an address that was typed without its scheme as a whole one', async () => {
  const typed = 'example.com/clip';
  const whole = `https://${typed}`;
  const bug = await addBug(lead, project, {
    record_link: typed,
    image_links: [typed],
    video_links: [typed],
  });
  expect(bug).toMatchObject({ record_link: whole, image_links: [whole], video_links: [whole] });
});

it('filters, counts and sorts as the contract does', async () => {
  const feature = await addFeature(lead, project);
  const bugs = [];
  for (let index = 0; index < 12; index++) {
    const pick = (values) => values[index % values.length];
    const fields = {
      title: pick(['Sửa lỗi', 'Cart 100%', 'Login', 'Search', 'Menu']),
      status: pick(BUG_STATUSES),
      severity: pick(BUG_SEVERITIES),
      priority: pick(BUG_PRIORITIES.slice(1)),
      deadline: pick(['2020-03-01', '2020-03-02', '2020-03-03', '2020-02-01', '2020-02-02']),
      member_id: pick([member.id, freelancer.id, null]),
      ...pick([{ feature_id: feature.id }, { week_goal_id: goal.id }]),
    };
    bugs.push(await addBug(pick([lead, member]), project, fields));
  }
  bugs[3] = await editBug(lead, bugs[3], { is_resolved: true });
  studio.setClock('2020-03-02T05:00:00Z');
  const listed = async (query) =>
    idsOf(await dataOf(lead.get(BUGS, { project_id: project.id, ...query })));

  for (const filter of [
    { week_goal_id: goal.id },
    { creator_id: member.id },
    { member_ids: [member.id, freelancer.id] },
    { feature_ids: [feature.id] },
    { statuses: ['TO_DO', 'STAGING'] },
    { severities: ['MAJOR'] },
    { priorities: ['LOW', 'HIGH'] },
    { is_resolved: true },
    { is_resolved: false },
    { filter: 'DONE' },
    { filter: 'UNDONE' },
    { filter: 'OVERDUE' },
    { title: 'SUA LOI' },
    { title: '%' },
    { title: bugs[4].prefix_code },
    { severities: ['TRIVIAL'], member_ids: [member.id] },
  ]) {
    const expected = idsOf(bugs.filter((bug) => matchesBugFilter(bug, filter, '2020-03-02')));
    expect([0, bugs.length]).not.toContain(expected.length);
    expect([filter, await listed(filter)]).toEqual([filter, expected.reverse()]);
    const { body } = await lead.get(`${BUGS}/count`, { project_id: project.id, ...filter });
    expect(body.total).toBe(expected.length);
  }
  for (const field of ['member_id', 'feature_id', 'status', 'severity', 'priority']) {
    const alike = bugs.filter((bug) => bug[field] === bugs[0][field]);
    expect(await listed({ [field]: bugs[0][field] })).toEqual(idsOf(alike).reverse());
  }
  expect(await listed({ project_statuses: 'CLOSE' })).toEqual([]);

  for (const field of BUG_SORTS) {
    for (const direction of ['ASC', 'DESC']) {
      const sorted = bugs.toSorted(compareBugs({ field, direction }));
      expect(await listed({ sort_by: field, sort_name: direction })).toEqual(idsOf(sorted));
    }
  }
});

it('resolves only a deployed bug, and for good only on production', async () => {
  const bug = await addBug(lead, project);
  await lead.put(`${BUGS}/${bug.id}`, { is_resolved: true }).expect(409);
  for (const [fields, status, resolved_by] of [
    [{ status: 'STAGING', is_resolved: true }, 'STAGING', member.id],
    [{ title: 'Renamed' }, 'STAGING', member.id],
    [{ status: 'PRODUCTION' }, 'PRODUCTION', null],
    [{ is_resolved: true }, 'RESOLVED', member.id],
    [{ is_resolved: false }, 'PRODUCTION', null],
  ]) {
    expect(await editBug(member, bug, fields)).toMatchObject({
      status,
      resolved_by,
      is_resolved: resolved_by !== null,
    });
  }
});

it('gives the same result for a status and a mark, however often they are sent', async () => {
  const bug = await addBug(lead, project);
  await lead.put(`${BUGS}/${bug.id}`, { status: 'RESOLVED', is_resolved: false }).expect(409);
  for (const [fields, status] of [
    [{ status: 'PRODUCTION', is_resolved: true }, 'RESOLVED'],
    [{ status: 'RESOLVED', is_resolved: false }, 'PRODUCTION'],
  ]) {
    const saved = await editBug(lead, bug, fields);
    expect(saved).toMatchObject({ ...fields, status });
    expect(await editBug(lead, bug, fields)).toEqual(saved);
    const items = [{ id: bug.id, ...fields }];
    expect(await dataOf(lead.put(`${BUGS}/update-many`, { items }))).toEqual([saved]);
  }
});

it('takes a whole bug back with only its status or only its mark changed', async () => {
  let bug = await addBug(lead, project);
  for (const [change, status, is_resolved] of [
    [{ status: 'RESOLVED' }, 'RESOLVED', true],
    [{ is_resolved: false }, 'PRODUCTION', false],
    [{ is_resolved: true }, 'RESOLVED', true],
    [{ status: 'STAGING' }, 'STAGING', false],
    [{ is_resolved: true }, 'STAGING', true],
    [{ status: 'PRODUCTION' }, 'PRODUCTION', false],
  ]) {
    const whole = { ...bug, ...change };
    bug = await editBug(lead, bug, whole);
    expect(bug).toMatchObject({ status, is_resolved });
    expect(await editBug(lead, bug, whole)).toEqual(bug);
  }
});

it('lets a Client edit their own bug, but not its assignee or deadline, nor delete it', async () => {
  const filed = await addBug(client, project);
  const bug = await editBug(lead, filed, { member_id: member.id, deadline: '2030-01-01' });
  for (const fields of [{ member_id: freelancer.id }, { deadline: '2030-01-02' }]) {
    await client.post(BUGS, await bugFields(client, project, fields)).expect(403);
    await client.put(`${BUGS}/${bug.id}`, fields).expect(403);
  }
  const wholeForm = { title: 'Clearer', member_id: member.id, deadline: '2030-01-01' };
  expect(await editBug(client, bug, wholeForm)).toMatchObject(wholeForm);
  expect(await refusalOf(client.delete(`${BUGS}/${bug.id}`), 403)).toMatch(/cannot delete/);
});

it('changes many bugs, all or none', async () => {
  const bugs = [await addBug(lead, project), await addBug(lead, project)];
  const hidden = await addBug(lead, await addProject(lead, { visibility: 'PRIVATE' }));
  const items = bugs.map(({ id }) => ({ id, status: 'TO_DO' }));
  for (const [wrong, status] of [
    [{ member_id: client.id }, 400],
    [{ id: bugs[0].id }, 400],
    [{ image_links: [`/v1/files/${crypto.randomUUID()}`] }, 400],
    [{ id: hidden.id }, 404],
    [{ expected: { status: 'STAGING' } }, 409],
  ]) {
    await member
      .put(`${BUGS}/update-many`, { items: [items[0], { ...items[1], ...wrong }] })
      .expect(status);
  }
  expect(await read(member, BUGS, bugs[0])).toMatchObject(bugs[0]);
  expect(await dataOf(member.put(`${BUGS}/update-many`, { items }))).toMatchObject(items);
});

it('refuses an edit on top of a value that has changed, and shows the current one', async () => {
  const bug = await addBug(lead, project, { description: 'First' });
  const current = await editBug(lead, bug, { description: 'Second' });
  const stale = { description: 'Third', expected: { description: bug.description } };
  expect((await member.put(`${BUGS}/${bug.id}`, stale).expect(409)).body.data).toEqual(current);
  await editBug(member, bug, { title: 'Other field', expected: { title: bug.title } });
});

it('keeps a history of what changed', async () => {
  const bug = await addBug(lead, project);
  await editBug(member, bug, { member_id: member.id, title: bug.title });
  await editBug(member, bug, { title: bug.title });
  await studio.settled();
  const { activity_logs } = await read(client, BUGS, bug);
  expect(activity_logs).toEqual(await dataOf(client.get(`${BUGS}/${bug.id}/history`)));
  expect(activity_logs).toMatchObject([
    { action: 'bug.updated', invoker: { name: 'Member' } },
    { action: 'bug.created' },
  ]);
  expect(activity_logs[0].data).toEqual({ assignee: { id: member.id, name: 'Member' } });
});

it('leaves long values out of the history that comes with a bug', async () => {
  const bug = await addBug(lead, project, { description: 'a'.repeat(1000) });
  const { description } = await editBug(lead, bug, { description: 'b'.repeat(1000) });
  await studio.settled();
  expect((await read(lead, BUGS, bug)).activity_logs).toMatchObject([
    { old_data: { description: '…' }, data: { description: '…' } },
    { data: { title: 'Bug', description: '…' } },
  ]);
  expect((await dataOf(lead.get(`${BUGS}/${bug.id}/history`)))[0].data).toEqual({ description });
});

it('hides a deleted bug, and changes none in a closed project', async () => {
  const [gone, kept] = [await addBug(lead, project), await addBug(lead, project)];
  await remove(member, BUGS, gone);
  await lead.get(`${BUGS}/${gone.id}`).expect(404);
  await editProject(lead, project, { status: 'CLOSE' });
  await lead.put(`${BUGS}/${kept.id}`, { title: 'Late' }).expect(409);
  await client.post(BUGS, await bugFields(client, project)).expect(409);
  expect(await dataOf(lead.get(BUGS, { project_id: project.id }))).toEqual([kept]);
});

describe('features', () => {
  const names = async (query = {}) =>
    namesOf(await dataOf(client.get(FEATURES, { project_id: project.id, ...query })));

  it('start with General, which stays', async () => {
    await addFeature(member, project, 'Đặt hàng');
    expect(await names()).toEqual(['General', 'Đặt hàng']);
    expect(await names({ name: 'dat' })).toEqual(['Đặt hàng']);
    const path = `${FEATURES}/${(await bugFields(lead, project)).feature_id}`;
    await lead.put(path, { name: 'Other' }).expect(409);
    await lead.delete(path).expect(409);
  });

  it('have names of their own, which their bugs show', async () => {
    const feature = await addFeature(member, project, 'Cart');
    const bug = await addBug(lead, project, { feature_id: feature.id });
    await lead.post(FEATURES, { project_id: project.id, name: 'CART' }).expect(409);
    await addFeature(lead, project, 'Đơn hàng');
    await addFeature(lead, project, 'Don hang');
    await lead.post(FEATURES, { project_id: project.id, name: 'đơn hàng' }).expect(409);
    await edit(lead, FEATURES, feature, { name: 'Basket' });
    expect((await read(lead, BUGS, bug)).feature_info.name).toBe('Basket');
  });

  it('can be deleted once they have no bugs', async () => {
    const feature = await addFeature(member, project, 'Cart');
    const bug = await addBug(lead, project, { feature_id: feature.id });
    await lead.delete(`${FEATURES}/${feature.id}`).expect(409);
    await remove(lead, BUGS, bug);
    await remove(lead, FEATURES, feature);
    expect(await names()).toEqual(['General']);
    await lead.post(BUGS, await bugFields(lead, project, { feature_id: feature.id })).expect(400);
  });
});

it('keeps from Clients what was taken out of a description', async () => {
  const bug = await addBug(lead, project, {
    description: 'Key: hunter2',
    expected_result: 'hunter2',
  });
  await edit(lead, BUGS, bug, { description: 'Ask for the key', expected_result: null });
  await studio.settled();
  for (const path of [`${BUGS}/${bug.id}`, `${BUGS}/${bug.id}/history`]) {
    expect(JSON.stringify(await dataOf(lead.get(path)))).toContain('hunter2');
    expect(JSON.stringify(await dataOf(client.get(path)))).not.toContain('hunter2');
  }
});
