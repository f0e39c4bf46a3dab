import { dataOf, namesOf } from '../support/caller';
import {
  addGoal,
  addPerson,
  addProject,
  addStaffedProject,
  editProject,
} from '../support/factories';
import { download, upload, withImage } from '../support/files';
import { addItem, addRelease, ASK, CONFIRM, ITEMS, RELEASES, SEND_BACK } from '../support/releases';
import { useStudio } from '../support/studio';
import {
  addBug,
  addTeam,
  BUGS,
  convertToBug,
  convertToTask,
  edit,
  idsOf,
  NOTIFICATIONS,
  read,
  refusalOf,
  remove,
} from '../support/work';

const studio = useStudio();
let team, lead, member, freelancer, client, project, release;

beforeAll(async () => {
  team = await addTeam(studio.admin);
  ({ lead, member, freelancer, client } = team);
  await studio.addWorker();
});

beforeEach(async () => {
  project = await addStaffedProject(team);
  release = await addRelease(lead, project);
});

const put = (by, path, { id }, fields) => by.put(`${path}/${id}`, fields);

async function newsOf(person) {
  await studio.settled();
  const inbox = await dataOf(person.get(NOTIFICATIONS));
  return inbox.filter(
    ({ entity_type, extra_data }) =>
      entity_type !== 'project' && extra_data.project_id === project.id,
  );
}

it('lists by target date, with undated releases last, and filters', async () => {
  await addRelease(lead, project, { name: 'Phiên bản 2', target_date: '2027-02-01', ...ASK });
  await addRelease(lead, project, { name: 'First', target_date: '2027-01-01' });
  const listed = async (query = {}) =>
    namesOf(await dataOf(client.get(RELEASES, { project_id: project.id, ...query })));

  expect(await listed()).toEqual(['First', 'Phiên bản 2', 'Release']);
  expect(await listed({ name: 'phien ban' })).toEqual(['Phiên bản 2']);
  expect(await listed({ status: 'TO_DO', sort_by: 'target_date', sort_name: 'DESC' })).toEqual([
    'Release',
    'First',
  ]);
});

describe('items', () => {
  it('need content of up to 150 characters, and members of the project', async () => {
    const item = await addItem(lead, release);
    for (const [fields, message] of [
      [{ content: ' ' }, 'Content is required'],
      [{ content: 'x'.repeat(151) }, 'Content must be at most 150 characters'],
      [{ member_ids: [client.id] }, 'Only people in this project can be assigned'],
    ]) {
      expect(
        await refusalOf(lead.post(ITEMS, { release_id: release.id, content: 'A', ...fields })),
      ).toBe(message);
      expect(await refusalOf(put(lead, ITEMS, item, fields))).toBe(message);
    }
  });

  it('make up the progress, also when moved or deleted', async () => {
    const next = await addRelease(lead, project);
    const [first, second, third] = [
      await addItem(lead, release),
      await addItem(lead, release),
      await addItem(lead, release),
    ];
    const progress = async (of) => (await read(client, RELEASES, of)).progress;

    await dataOf(
      member.put(`${ITEMS}/bulk-update`, {
        items: [first, second].map(({ id }) => ({ id, is_completed: true })),
      }),
    );
    expect(await read(client, RELEASES, release)).toMatchObject({
      total_items: 3,
      completed_items: 2,
      progress: 66,
    });
    await edit(member, ITEMS, first, { release_id: next.id });
    expect([await progress(release), await progress(next)]).toEqual([50, 100]);
    await remove(member, ITEMS, third);
    expect(await read(client, RELEASES, release)).toMatchObject({
      progress: 100,
      items: [{ id: second.id }],
    });
  });

  it('change all or none, and never move to another project', async () => {
    const [first, second] = [await addItem(lead, release), await addItem(lead, release)];
    const foreign = await addRelease(lead, await addProject(lead));
    const items = [
      { id: first.id, is_completed: true },
      { id: second.id, release_id: foreign.id },
    ];

    expect(await refusalOf(lead.put(`${ITEMS}/bulk-update`, { items }))).toBe(
      'Item 2: There is no such release in this project',
    );
    expect(await read(lead, ITEMS, first)).toMatchObject({ is_completed: false, version: 1 });
  });

  it('can be sent back whole, and refuse to overwrite an edit', async () => {
    const item = await addItem(lead, release, { member_ids: [member.id], description: 'One' });
    expect(await edit(member, ITEMS, item, await read(member, ITEMS, item))).toEqual(item);
    await edit(lead, ITEMS, item, { description: 'Two' });
    await put(member, ITEMS, item, {
      description: 'Three',
      expected: { description: item.description },
    }).expect(409);
  });

  it('tell their members, keep a history, and share their pictures', async () => {
    const picture = await upload(lead);
    const item = await addItem(lead, release, {
      member_ids: [member.id],
      description: withImage(picture),
    });
    await edit(member, ITEMS, item, { is_completed: true });

    expect(await newsOf(member)).toMatchObject([
      {
        action: 'ASSIGN',
        entity_type: 'release_item',
        url: `/project-management/${project.id}/release/${item.id}`,
      },
    ]);
    expect(await newsOf(lead)).toMatchObject([{ content: 'Member completed Item' }]);
    expect(await dataOf(client.get(`${ITEMS}/${item.id}/history`))).toMatchObject([
      { data: { is_completed: true } },
      { action: 'release_item.created' },
    ]);
    await download(client, picture).expect(200);
  });

  it('are handed over while they are open', async () => {
    const { admin } = studio;
    const [leaver, heir] = [await addPerson(admin), await addPerson(admin)];
    await editProject(lead, project, { member_ids: [member.id, leaver.id] });
    const open = await addItem(lead, release, { member_ids: [leaver.id, member.id] });
    const completed = await addItem(lead, release, { member_ids: [leaver.id], is_completed: true });

    expect(await dataOf(admin.get(`/v1/members/${leaver.id}/holdings`))).toMatchObject([
      { noun: 'open release item', count: 1 },
    ]);
    await dataOf(admin.post(`/v1/members/${leaver.id}/offboard`, { successor_id: heir.id }));
    expect((await read(heir, ITEMS, open)).member_ids).toEqual([heir.id, member.id]);
    expect((await read(heir, ITEMS, completed)).member_ids).toEqual([leaver.id]);
  });
});

describe('linked bugs', () => {
  let item, bug;
  beforeEach(async () => {
    item = await addItem(lead, release);
    bug = await addBug(lead, project, { release_item_id: item.id });
  });

  it('are listed and counted on their item', async () => {
    const second = await addBug(lead, project);
    await dataOf(
      lead.put(`${BUGS}/update-many`, {
        items: [{ id: second.id, release_item_id: item.id, status: 'RESOLVED' }],
      }),
    );

    expect(await read(client, ITEMS, item)).toMatchObject({
      total_issues: 2,
      open_issues: 1,
      issues: [{ id: second.id }, { id: bug.id, feature_info: { name: 'General' } }],
    });
    await edit(lead, BUGS, bug, { release_item_id: null });
    expect(idsOf(await dataOf(lead.get(BUGS, { release_item_id: item.id })))).toEqual([second.id]);
  });

  it('must be of the same project, and are not linked by a Client', async () => {
    const foreign = await addBug(lead, await addProject(lead));
    const link = { release_item_id: item.id };
    const message = 'There is no such release item in this project';

    expect(await refusalOf(put(lead, BUGS, foreign, link))).toBe(message);
    expect(
      await refusalOf(lead.put(`${BUGS}/update-many`, { items: [{ id: foreign.id, ...link }] })),
    ).toBe(message);
    await put(client, BUGS, await addBug(client, project, { release_item_id: null }), link).expect(
      403,
    );
  });

  it.each([
    ['item', () => remove(lead, ITEMS, item)],
    ['release', () => remove(lead, RELEASES, release)],
  ])('stay, unlinked, when the %s is deleted', async (_, removing) => {
    await removing();
    expect(await read(lead, BUGS, bug)).toMatchObject({
      release_item_id: null,
      release_item: null,
    });
    await lead.get(`${ITEMS}/${item.id}`).expect(404);
    await put(lead, BUGS, bug, { release_item_id: item.id }).expect(400);
  });

  it('leave their item for as long as they are a task', async () => {
    const task = await convertToTask(lead, bug, {
      week_goal_id: (await addGoal(lead, project)).id,
    });
    expect(await read(lead, ITEMS, item)).toMatchObject({ total_issues: 0, issues: [] });
    expect((await convertToBug(lead, task)).release_item_id).toBe(item.id);
    expect(await read(lead, ITEMS, item)).toMatchObject({ total_issues: 1 });
  });
});

describe('confirmation', () => {
  it('is asked for, refused with a reason, asked for again, and given', async () => {
    await addItem(lead, release, { member_ids: [freelancer.id] });
    await put(client, RELEASES, release, CONFIRM).expect(409);
    await edit(lead, RELEASES, release, ASK);
    expect(await newsOf(client)).toMatchObject([
      { verb: 'asks you to confirm the release', url: `/releases/${release.id}` },
    ]);

    expect(await refusalOf(put(client, RELEASES, release, { ...SEND_BACK, reason: ' ' }))).toBe(
      'Say why it goes back',
    );
    expect(await edit(client, RELEASES, release, SEND_BACK)).toMatchObject({
      ...SEND_BACK,
      decided_by: { id: client.id },
    });
    expect((await newsOf(freelancer))[0].action).toBe('REJECTED');
    expect(await edit(lead, RELEASES, release, ASK)).toMatchObject({
      reason: null,
      decided_by: null,
    });
    await edit(client, RELEASES, release, CONFIRM);
    expect((await newsOf(lead))[0]).toMatchObject({ action: 'APPROVED', entity_type: 'release' });

    const history = await dataOf(member.get(`${RELEASES}/${release.id}/history`));
    expect(history.find(({ action }) => action === 'release.sent_back').data).toEqual(SEND_BACK);
  });

  it('is refused for items that the client has not seen', async () => {
    const item = await addItem(lead, release);
    const { version } = await edit(lead, RELEASES, release, ASK);
    await edit(lead, ITEMS, item, { content: 'Something else' });
    await put(client, RELEASES, release, { ...CONFIRM, expected: { version } }).expect(409);
  });

  it('is one decision, when two come at once', async () => {
    await edit(lead, RELEASES, release, ASK);
    const answers = await Promise.all(
      [CONFIRM, SEND_BACK].map((step) => put(client, RELEASES, release, step)),
    );
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 409]);
  });

  it('fixes what the release holds until it is reopened', async () => {
    const item = await addItem(lead, release);
    const outside = await addItem(lead, await addRelease(lead, project));
    await edit(lead, RELEASES, release, ASK);
    await edit(client, RELEASES, release, CONFIRM);

    await lead.post(ITEMS, { release_id: release.id, content: 'More' }).expect(409);
    await put(lead, ITEMS, item, { content: 'Other' }).expect(409);
    await put(lead, ITEMS, outside, { release_id: release.id }).expect(409);
    await lead.delete(`${ITEMS}/${item.id}`).expect(409);
    await lead.delete(`${RELEASES}/${release.id}`).expect(409);
    await edit(lead, ITEMS, item, { is_completed: true });

    expect(await edit(lead, RELEASES, release, { status: 'DEVELOPING' })).toMatchObject({
      decided_by: null,
    });
    expect((await newsOf(client))[0].verb).toBe('reopened the release');
    await remove(lead, ITEMS, item);
  });

  it('is up to the leads in a project without clients', async () => {
    await editProject(lead, project, { stakeholder_emails: [] });
    await edit(member, RELEASES, release, ASK);
    await put(member, RELEASES, release, CONFIRM).expect(403);
    expect(await edit(lead, RELEASES, release, CONFIRM)).toMatchObject({
      decided_by: { id: lead.id },
    });
    await lead.post(RELEASES, { project_id: project.id, name: 'Done', ...CONFIRM }).expect(400);
  });

  it('is refused in a closed project, as every change is', async () => {
    const item = await addItem(lead, release);
    await edit(lead, RELEASES, release, ASK);
    await editProject(lead, project, { status: 'CLOSE' });
    await put(client, RELEASES, release, CONFIRM).expect(409);
    await put(lead, ITEMS, item, { is_completed: true }).expect(409);
  });
});
