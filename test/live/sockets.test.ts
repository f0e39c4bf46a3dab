import { io } from 'socket.io-client';
import { LiveConnection } from '@/lib/live/live-connection';
import { RealtimeGateway } from '../../server/platform/realtime/realtime.gateway';
import { cableTo } from '../support/cable';
import { dataOf, PASSWORD, signIn } from '../support/caller';
import {
  addCast,
  addGoal,
  addPerson,
  addProject,
  addStaffedProject,
  addTask,
  addTasks,
  editProject,
  editTask,
  numbered,
  readTask,
  TASKS,
} from '../support/factories';
import { connect, listenAs } from '../support/listener';
import {
  addKpi,
  addManagementGoal,
  forProject,
  logProgress,
  logValue,
} from '../support/performance';
import { useStudio } from '../support/studio';
import { until } from '../support/until';

const studio = useStudio();
let cast, lead, project, goal, stream;
beforeAll(async () => (cast = await addCast(studio.admin)));
beforeEach(async () => {
  lead = cast.lead;
  project = await addStaffedProject(cast, { visibility: 'PRIVATE' });
  goal = await addGoal(lead, project);
  stream = `project:${project.id}`;
});

const namesHeardBy = (listener) => listener.records('task').map(({ data }) => data.name);
/** A socket's messages arrive in order, so once this is answered, all that was sent has come. */
const drain = (listener) => listener.watch({});

it.each([undefined, 'wrong', { an: 'object' }])('refuses the token %j', async (token) => {
  const error = await new Promise((resolve) =>
    connect(studio.url, token).on('connect_error', resolve),
  );
  expect(error.message).toBe('unauthorized');
  expect(error.data).toEqual({ code: 'unauthorized' });
});

it("tells the app's connection of a refusal by its code", async () => {
  const onRefused = jest.fn();
  const connection = new LiveConnection({ url: studio.url, token: 'wrong', onRefused }, {});
  await new Promise((resolve) => connection.connect(io).once('connect_error', resolve));
  connection.close();
  expect(onRefused).toHaveBeenCalledTimes(1);
});

it("joins each member's own streams, and says so in heads", async () => {
  const streamsOf = async (caller) =>
    Object.keys((await listenAs(caller)).heard.heads[0].versions).sort();
  expect(await streamsOf(cast.outsider)).toEqual([
    'finance',
    'hr',
    `member:${cast.outsider.id}`,
    'staff',
    'studio',
  ]);
  expect(await streamsOf(cast.member)).toEqual([`member:${cast.member.id}`, 'staff', 'studio']);
  expect(await streamsOf(cast.otherFreelancer)).toEqual([
    `member:${cast.otherFreelancer.id}`,
    'studio',
  ]);
});

it('answers a watch alike for a hidden project and an absent one', async () => {
  const { watch } = await listenAs(cast.outsider);
  expect(await watch({ project_id: project.id })).toEqual({
    error: 'Project not found',
    status: 404,
  });
  expect(await watch({ project_id: crypto.randomUUID() })).toEqual({
    error: 'Project not found',
    status: 404,
  });
  for (const nonsense of [null, 'text', { project_id: 7 }])
    expect(await watch(nonsense)).toEqual({ error: expect.stringMatching(/^Send/), status: 400 });
});

it('pushes the record that REST gives, to staff and to clients', async () => {
  const listeners = [await listenAs(cast.member, project), await listenAs(cast.client, project)];
  expect(listeners.map(({ ack }) => ack.stream)).toEqual([stream, `${stream}:client`]);
  const task = await addTask(lead, goal, { member_ids: [lead.id] });

  for (const listener of listeners) {
    await until(() => expect(listener.records('task')).toHaveLength(1));
    expect(listener.records('task')[0]).toEqual({
      kind: 'task',
      id: task.id,
      op: 'upsert',
      data: await readTask(cast.client, task),
    });
    expect(listener.records('goal')[0].data.total_tasks).toBe(1);
  }
});

it('numbers a stream without gaps through simultaneous and refused writes', async () => {
  const listener = await listenAs(cast.member, project);
  const refused = () => lead.post(TASKS, { project_id: project.id, name: 'No goal' }).expect(400);
  await Promise.all(numbered(20).flatMap((name) => [addTask(lead, goal, { name }), refused()]));

  // Writes that waited together share a commit, and so a version.
  const tasks = () =>
    listener.heard.change.flatMap(({ changes }) => changes.filter(({ kind }) => kind === 'task'));
  await until(() =>
    expect(
      tasks()
        .map(({ data }) => data.name)
        .sort(),
    ).toEqual(numbered(20).sort()),
  );
  const versions = listener.heard.change.map(({ version }) => version - listener.ack.version);
  expect(versions.sort((a, b) => a - b)).toEqual(versions.map((_, index) => index + 1));
  const [stored] = await studio.sql('SELECT version FROM streams WHERE name = $1', [
    listener.ack.stream,
  ]);
  expect(stored.version).toBe(listener.ack.version + versions.length);
});

it('tells old and new assignees on their own streams, and never the whole staff', async () => {
  const task = await addTask(lead, goal, { member_ids: [cast.member.id] });
  const listeners = await Promise.all(
    [cast.member, cast.freelancer, cast.exec].map((caller) => listenAs(caller)),
  );
  await editTask(lead, task, { member_ids: [cast.freelancer.id] });
  await Promise.all(listeners.map(drain));
  expect(listeners.map(({ heard }) => heard.change.map((message) => message.stream))).toEqual([
    [`member:${cast.member.id}`],
    [`member:${cast.freelancer.id}`],
    [],
  ]);
});

it('sends one refresh instead of hundreds of records', async () => {
  const listener = await listenAs(cast.member, project);
  await addTasks(lead, goal, numbered(200));
  await drain(listener);
  expect(listener.heard.change).toMatchObject([
    {
      changes: [
        { kind: 'goal', op: 'refresh' },
        { kind: 'task', op: 'refresh' },
      ],
    },
  ]);
});

it('gives a page that spans projects refreshes that cover every version', async () => {
  const listener = await listenAs(cast.member);
  const { versions } = await listener.watch({ scope: 'projects' });
  for (const name of numbered(5)) await addTask(lead, goal, { name });

  await until(() => expect(listener.heard.change.at(-1)?.version).toBe(versions[stream] + 5));
  expect(listener.heard.change.map(({ since }) => since)).toEqual([
    versions[stream],
    ...listener.heard.change.slice(0, -1).map(({ version }) => version),
  ]);
  expect(listener.records('task')).toEqual([]);
});

it('tells nobody outside of a new private project', async () => {
  const listener = await listenAs(cast.outsider);
  await listener.watch({ scope: 'projects' });
  const hidden = await addProject(lead, { visibility: 'PRIVATE' });
  const shown = await addProject(lead);
  await until(() => expect(JSON.stringify(listener.heard.change)).toContain(shown.id));
  expect(JSON.stringify(listener.heard)).not.toContain(hidden.id);
});

it('tells of a KPI or a management goal only those who see it, not the rest of its project', async () => {
  const assignee = await addPerson(studio.admin);
  const inside = await listenAs(assignee);
  const outside = await Promise.all([
    listenAs(cast.outsider),
    ...[cast.member, cast.freelancer, cast.client].map((person) => listenAs(person, project)),
  ]);
  const kpi = await addKpi(lead, [assignee]);
  const aim = await addManagementGoal(lead, { ...forProject(project), assignee_id: assignee.id });
  await logValue(assignee, kpi, 1);
  await logProgress(assignee, aim);

  await Promise.all([inside, ...outside].map(drain));
  const idsHeard = inside.heard.change.flatMap(({ changes }) => changes.map(({ id }) => id));
  expect(idsHeard).toEqual([kpi.id, aim.id, kpi.id, aim.id]);
  for (const { heard } of outside) expect(JSON.stringify(heard.change)).not.toMatch(/kpi|goal/);
});

it('stops after unwatch', async () => {
  const listener = await listenAs(cast.member, project);
  await listener.socket.emitWithAck('unwatch', { project_id: project.id });
  await addTask(lead, goal);
  await drain(listener);
  expect(listener.heard).toMatchObject({ change: [], revoked: [] });
});

describe('losing access', () => {
  it('tells a removed freelancer, who then hears nothing, even of their own task', async () => {
    const task = await addTask(lead, goal, { member_ids: [cast.freelancer.id] });
    const listener = await listenAs(cast.freelancer, project);
    await editProject(lead, project, { freelancer_ids: [] });
    await editTask(lead, task, { name: 'Secret' });

    await until(() => expect(listener.heard.revoked).toEqual([{ stream }]));
    await drain(listener);
    // Only that pins and shared views are to be read again, as everyone does.
    const refresh = { kind: 'view', op: 'refresh', id: null, data: null };
    expect(listener.heard.change).toEqual([
      { stream: 'studio', version: expect.any(Number), changes: [refresh] },
    ]);
  });

  it('evicts staff when a project turns private, and everyone when it is deleted', async () => {
    await editProject(lead, project, { visibility: 'PUBLIC' });
    const [outsider, client] = [
      await listenAs(cast.outsider, project),
      await listenAs(cast.client, project),
    ];
    await editProject(lead, project, { visibility: 'PRIVATE' });
    await until(() => expect(outsider.heard.revoked).toHaveLength(1));
    expect(client.heard.revoked).toEqual([]);
    await cast.admin.delete(`/v1/projects/${project.id}`);
    await until(() => expect(client.heard.revoked).toHaveLength(1));
  });

  it('leaks nothing on a node that was cut off from Redis at the time', async () => {
    const task = await addTask(lead, goal);
    const cable = await cableTo(studio.settings.REDIS_URL);
    const { url } = await studio.addApi({ REDIS_URL: cable.url });
    const [removed, staying] = [
      await listenAs(cast.freelancer.at(url), project),
      await listenAs(cast.member.at(url), project),
    ];

    cable.cut();
    await editProject(lead, project, { freelancer_ids: [] });
    cable.mend();
    await until(async () => {
      await editTask(lead, task, { name: `Secret ${Date.now()}` });
      expect(namesHeardBy(staying)).not.toEqual([]);
    });
    await drain(removed);
    expect(removed.heard).toMatchObject({ change: [], revoked: [{ stream }] });
  });

  it('drops the sockets of a session that is signed out or has its password changed', async () => {
    const here = await addPerson(cast.admin);
    const again = () => signIn(studio.url, { email: here.member.email, password: PASSWORD });
    const [leaving, other] = [await again(), await again()];
    const listeners = await Promise.all([here, leaving, other].map((caller) => listenAs(caller)));
    const connected = () => listeners.map(({ socket }) => socket.connected);

    await leaving.post('/v1/auth/sign-out');
    await until(() => expect(connected()).toEqual([true, false, true]));
    await dataOf(
      here.put('/v1/members/change-password', {
        current_password: PASSWORD,
        new_password: 'another password',
      }),
    );
    await until(() => expect(connected()).toEqual([true, false, false]));
  });

  it('drops an expired session at the next heads', async () => {
    const { socket } = await listenAs(cast.member);
    studio.setClock(Date.now() + 31 * 86_400_000);
    await studio.app.get(RealtimeGateway).beat();
    await until(() => expect(socket.connected).toBe(false));
  });
});

it('keeps writing, and serving its own sockets, while Redis is away', async () => {
  const cable = await cableTo(studio.settings.REDIS_URL);
  const { url } = await studio.addApi({ REDIS_URL: cable.url });
  const listener = await listenAs(cast.member.at(url), project);
  cable.cut();

  await addTask(await signIn(url), goal, { name: 'Without Redis' });
  await until(() => expect(namesHeardBy(listener)).toEqual(['Without Redis']));
  expect(await dataOf(lead.at(url).get('/health/ready'))).toMatchObject({
    status: 'degraded',
    redis: 'down',
  });
});
