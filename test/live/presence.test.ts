import { RealtimeGateway } from '../../server/platform/realtime/realtime.gateway';
import { Roster } from '../../server/platform/realtime/roster';
import { Caller } from '../support/caller';
import { addDocument, DOCUMENTS } from '../support/documents';
import { addGoal, addProject, addStaffedProject, editProject, GOALS } from '../support/factories';
import { listenAs } from '../support/listener';
import { useStudio } from '../support/studio';
import { until } from '../support/until';
import { addDeliverable, addTeam, DELIVERABLES, edit, remove, share } from '../support/work';

const studio = useStudio();

let team, project, other;
beforeAll(async () => {
  team = { ...(await addTeam(studio.admin)), admin: studio.admin };
  other = await studio.addApi();
});
beforeEach(async () => (project = await addStaffedProject(team)));

async function visit(role: string, { url = studio.url, record_id = undefined } = {}) {
  const tab = await listenAs(new Caller(url, team[role].token), project);
  await tab.socket.emitWithAck('enter', { project_id: project.id, record_id });
  return tab;
}

/** A star marks those who are in the same record. */
const expectSees = ({ heard }, ...names: string[]) =>
  until(() =>
    expect(
      heard.presence
        .at(-1)
        ?.people.map(({ name, is_in_record }) => name + (is_in_record ? '*' : '')),
    ).toEqual(names),
  );

it('tells who is in a project and in a record, each once, across API nodes', async () => {
  const { id: record_id } = await addGoal(team.lead, project);
  const lead = await visit('lead', { record_id });
  const member = await visit('member', { url: other.url });
  const secondTab = await visit('member', { url: other.url, record_id });
  await expectSees(lead, 'Lead*', 'Member*');
  await expectSees(member, 'Lead', 'Member');
  expect(JSON.stringify(member.heard.presence)).not.toContain(record_id);

  secondTab.socket.close();
  await expectSees(lead, 'Lead*', 'Member');
  await member.socket.emitWithAck('leave');
  await expectSees(lead, 'Lead*');
});

it('tells a node that starts later, and forgets one that stops', async () => {
  const lead = await visit('lead');
  await expectSees(lead, 'Lead');
  const late = await studio.addApi();
  await expectSees(await visit('member', { url: late.url }), 'Lead', 'Member');
  await expectSees(lead, 'Lead', 'Member');
  await studio.stop(late.app);
  await expectSees(lead, 'Lead');
});

it("shows Clients and Freelancers only the project's own people", async () => {
  const admin = await visit('admin');
  const [client, freelancer] = [
    await visit('client'),
    await visit('freelancer', { url: other.url }),
  ];
  await expectSees(admin, studio.admin.member.name, 'Client', 'Freelancer');
  for (const tab of [client, freelancer]) await expectSees(tab, 'Client', 'Freelancer');
  expect(JSON.stringify([client.heard, freelancer.heard])).not.toContain(studio.admin.id);
});

it('neither shows nor tells someone who cannot see the project', async () => {
  const [lead, freelancer] = [await visit('lead'), await visit('freelancer', { url: other.url })];
  await expectSees(freelancer, 'Freelancer', 'Lead');
  await editProject(team.lead, project, { freelancer_ids: [] });
  await expectSees(lead, 'Lead');

  const again = await visit('freelancer');
  await expectSees(await visit('member', { url: other.url }), 'Lead', 'Member');
  await expectSees(lead, 'Lead', 'Member');
  await expectSees(freelancer, 'Freelancer', 'Lead');
  expect(again.heard.presence).toEqual([]);
});

describe.each([
  {
    kind: 'document',
    add: () => addDocument(team.lead, project),
    show: (record) => edit(team.lead, DOCUMENTS, record, { is_shared: true }),
    hide: (record) => edit(team.lead, DOCUMENTS, record, { is_shared: false }),
  },
  {
    kind: 'deliverable',
    add: async () => addDeliverable(team.lead, await addGoal(team.lead, project)),
    show: (record) => share(team.lead, record),
    hide: (record) => edit(team.lead, DELIVERABLES, record, { status: 'SUBMITTED' }),
  },
])('a $kind', ({ add, show, hide }) => {
  it('does not tell a Client who has it open until it is shared', async () => {
    const record = await add();
    const lead = await visit('lead', { record_id: record.id });
    const client = await visit('client', { url: other.url, record_id: record.id });
    await expectSees(lead, 'Client', 'Lead*');
    await expectSees(client, 'Client', 'Lead');
    expect(JSON.stringify(client.heard.presence)).not.toContain('"is_in_record":true');

    await show(record);
    other.app.get(RealtimeGateway).beatPresence();
    for (const tab of [lead, client]) await expectSees(tab, 'Client*', 'Lead*');
  });

  it('stops telling a Client once it is unshared', async () => {
    const record = await add();
    await show(record);
    const client = await visit('client', { url: other.url, record_id: record.id });
    await expectSees(client, 'Client*');

    await hide(record);
    const lead = await visit('lead', { record_id: record.id });
    await expectSees(client, 'Client', 'Lead');
    expect(client.heard.presence.flatMap(({ people }) => people)).not.toContainEqual(
      expect.objectContaining({ name: 'Lead', is_in_record: true }),
    );
    other.app.get(RealtimeGateway).beatPresence();
    await expectSees(lead, 'Client', 'Lead*');
  });
});

it("counts a private project's record, named from another project, as none", async () => {
  const secret = await addProject(team.lead, { visibility: 'PRIVATE' });
  const { id: record_id } = await addGoal(team.lead, secret);
  const tabs = [];
  for (const role of ['lead', 'member', 'freelancer']) tabs.push(await visit(role, { record_id }));
  for (const tab of tabs) await expectSees(tab, 'Freelancer', 'Lead', 'Member');
});

it('counts a deleted record as none', async () => {
  const goal = await addGoal(team.lead, project);
  const freelancer = await visit('freelancer', { record_id: goal.id });
  await expectSees(freelancer, 'Freelancer*');
  await remove(team.lead, GOALS, goal);
  await visit('lead', { record_id: goal.id });
  await expectSees(freelancer, 'Freelancer', 'Lead');
});

it('makes up for a lost message with the next beat', async () => {
  const lead = await visit('lead');
  await expectSees(lead, 'Lead');
  const loss = jest
    .spyOn(other.app.get(RealtimeGateway).server, 'serverSideEmit')
    .mockReturnValue(true);
  await expectSees(await visit('member', { url: other.url }), 'Lead', 'Member');
  loss.mockRestore();
  await expectSees(lead, 'Lead');
  other.app.get(RealtimeGateway).beatPresence();
  await expectSees(lead, 'Lead', 'Member');
});

it('forgets a node that has fallen silent', () => {
  const roster = new Roster();
  const place = { project_id: 'project', record_id: null };
  const updateOf = (name) => ({
    nodeId: name,
    visits: [{ ...place, id: name, name, avatar: null }],
  });
  roster.apply(updateOf('dead'), 1000);
  roster.apply(updateOf('alive'), 9000);
  expect(roster.forgetSilentSince(5000)).toEqual(['project']);
  expect(roster.peopleAt(place, true)).toMatchObject([{ name: 'alive' }]);
});

it.each([undefined, 'text', {}, { project_id: crypto.randomUUID(), record_id: 7 }])(
  'refuses to enter %j',
  async (body) => {
    const { socket } = await listenAs(team.lead);
    expect(await socket.emitWithAck('enter', body)).toMatchObject({ status: 400 });
  },
);
