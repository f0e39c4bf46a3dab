import { shellPreload, studioQuery } from '@/app/queries';
import { commentCountsQuery } from '@/features/comments/queries';
import { awaitingMeQuery } from '@/features/confirmations/queries';
import { inboxQuery } from '@/features/notifications/queries';
import { boardPreload, tabCountsQuery, weekPreload } from '@/features/project-page/queries';
import { healthQuery, projectQuery, projectsQuery } from '@/features/projects/queries';
import { projectPlansQuery, teammatePlansQuery } from '@/features/resources/queries';
import { tasksQuery } from '@/features/tasks/queries';
import { goalsQuery } from '@/features/week-goals/queries';
import { closedWeekQuery } from '@/features/week-review/closed-week-query';
import {
  agendaTasksQuery,
  memberGoalsQuery,
  memberProgressQuery,
} from '@/features/workspace/queries';
import { writeOptimistically } from '@/lib/live/optimistic';
import { TASK_STATUSES } from '../../server/contract/tasks';
import { dataOf, namesOf } from '../support/caller';
import {
  addGoal,
  addPerson,
  addStaffedProject,
  addSubtask,
  addTask,
  addTasks,
  editProject,
  editTask,
  NEXT_WEEK,
  numbered,
  paragraphs,
  WEEK,
} from '../support/factories';
import { useStudio } from '../support/studio';
import { until } from '../support/until';
import { addBlocker, addBug, addComment, addDeliverable, addTeam, share } from '../support/work';
import { Tab } from './tab';

const studio = useStudio({ RATE_LIMIT_PER_MINUTE: '0' });
let team, project, goal, task;
beforeEach(async () => {
  team = await addTeam(studio.admin);
  project = await addStaffedProject(team);
  goal = await addGoal(team.lead, project);
  const fields = {
    member_ids: [team.member.id],
    estimate_hour: 4,
    description: paragraphs('Long'),
  };
  task = await addTask(team.lead, goal, { name: 'Pay', ...fields });
});

const lane = (status, week = WEEK) =>
  tasksQuery(
    {
      project_id: project.id,
      statuses: [status],
      week_time_id: status === 'BACKLOG' ? undefined : week,
    },
    WEEK,
  );

const boardQueries = () => [
  studioQuery,
  inboxQuery,
  projectQuery(project.id),
  tabCountsQuery(project.id),
  commentCountsQuery(project.id, 'TASK'),
  goalsQuery(project.id, WEEK),
  closedWeekQuery({ project_id: project.id, week_time_id: WEEK }),
  ...TASK_STATUSES.map((status) => lane(status)),
];

async function preloadedBoard(caller) {
  const tab = new Tab(caller);
  const preloads = [shellPreload, boardPreload({ project_id: project.id, date: WEEK })];
  await Promise.all(preloads.map((preload) => tab.cache.preload(preload)));
  for (const query of boardQueries()) tab.show(query);
  return tab;
}

/** Waits until the tab has heard all that is committed, digests included. */
async function caughtUp(tab) {
  const { socket, tracker } = tab.cache.connection;
  const { versions } = await socket.emitWithAck('watch', { scope: 'projects' });
  for (const [stream, version] of Object.entries(versions))
    await until(() => expect(tracker.headOf(stream)).toBeGreaterThanOrEqual(version));
  await tab.settled();
}

describe('a preloaded board', () => {
  it.each(['lead', 'freelancer', 'client'])(
    'is what the %s would read query by query, and is not read again',
    async (role) => {
      await addTasks(team.lead, goal, numbered(55), { status: 'IN_PROGRESS' });
      await addTask(team.lead, goal, { status: 'BACKLOG' });
      await addDeliverable(team.member, goal, 'https://example.com/unshared');
      await share(team.lead, await addDeliverable(team.member, goal));
      await Promise.all([addBug(team.member, project), addBlocker(team.lead, project)]);
      await addComment(team.lead, task, { is_internal: true });

      const tab = await preloadedBoard(team[role]);
      await tab.connect();
      await caughtUp(tab);
      await tab.expectFresh();
      expect(tab.reads).toBe(0);
      const isClient = role === 'client';
      expect(tab.held(tabCountsQuery(project.id))).toEqual({
        open_bugs: 1,
        open_blockers: 1,
        waiting_deliverables: 1,
        releases_to_confirm: 0,
      });
      expect(tab.held(commentCountsQuery(project.id, 'TASK')).total).toBe(isClient ? 0 : 1);
      expect(JSON.stringify(tab.held(lane('COMPLETED'))).includes('unshared')).toBe(!isClient);
      expect(tab.held(lane('TO_DO')).data[0]).not.toHaveProperty('description');
    },
  );

  it('catches up with what changed before its socket connected', async () => {
    const tab = await preloadedBoard(team.member);
    await editTask(team.lead, task, { status: 'IN_PROGRESS' });
    await tab.connect();
    await until(() => expect(namesOf(tab.held(lane('IN_PROGRESS')).data)).toEqual(['Pay']));
    await tab.expectFresh();
  });

  it('catches up in one call, apart from a column that has grown longer', async () => {
    await addTasks(team.lead, goal, numbered(55), { status: 'IN_PROGRESS' });
    const tab = await preloadedBoard(team.member);
    tab.cache.showMore(lane('IN_PROGRESS'));
    await until(() => expect(tab.held(lane('IN_PROGRESS')).data).toHaveLength(55));
    await editTask(team.lead, task, { name: 'Paid' });
    const paths = [];
    tab.cache.api.raw.use({ onRequest: ({ schemaPath }) => void paths.push(schemaPath) });
    await tab.connect();
    await until(() => expect(namesOf(tab.held(lane('TO_DO')).data)).toEqual(['Paid']));
    await tab.settled();
    // What decides the member's rights is read first, and the bell is no part of a board.
    const apart = [
      '/v1/members/me',
      '/v1/settings',
      '/v1/tribes',
      '/v1/projects/{id}',
      '/v1/notifications',
    ];
    expect(paths.sort()).toEqual([...apart, '/v1/pages/board', '/v1/week-goal-tasks/cards'].sort());
    expect(tab.held(lane('IN_PROGRESS')).data).toHaveLength(55);
  });

  it('is emptied if its project was taken away before its socket connected', async () => {
    const tab = await preloadedBoard(team.freelancer);
    await editProject(team.lead, project, { freelancer_ids: [] });
    await tab.connect();
    await until(() => expect(tab.held(lane('TO_DO')).data).toEqual([]));
  });

  it('opens afresh for someone who was taken off its project and put back', async () => {
    const tab = new Tab(team.freelancer);
    await tab.cache.preload(boardPreload({ project_id: project.id, date: WEEK }));
    const leave = tab.show(projectQuery(project.id));
    await tab.connect();
    await editProject(team.lead, project, { freelancer_ids: [] });
    await until(() => expect(tab.held(projectQuery(project.id))).toBeNull());
    leave();
    await editProject(team.lead, project, { freelancer_ids: [team.freelancer.id] });
    await tab.cache.preload(boardPreload({ project_id: project.id, date: WEEK }));
    expect(tab.held(projectQuery(project.id))).toMatchObject({ id: project.id });
    expect(namesOf(tab.held(lane('TO_DO')).data)).toEqual(['Pay']);
  });

  it('drops from the project list what was hidden before its socket connected', async () => {
    const tab = new Tab(await addPerson(studio.admin));
    const list = projectsQuery({ name: project.prefix });
    const listed = () => tab.held(list)?.data.some(({ id }) => id === project.id);
    await tab.cache.preload(shellPreload);
    tab.show(list);
    await until(() => expect(listed()).toBe(true));
    await editProject(team.lead, project, { visibility: 'PRIVATE' });
    await tab.connect();
    await until(() => expect(listed()).toBe(false));
  });

  it('holds the tab’s own write that was answered while a week was on its way', async () => {
    const next = await addGoal(team.lead, project, { week_time_id: NEXT_WEEK });
    const tab = new Tab(team.member);
    const preload = weekPreload(project.id, NEXT_WEEK);
    const read = async (api) => {
      const answer = await preload.read(api);
      const move = () => editTask(team.member, task, { week_goal_id: next.id });
      await writeOptimistically(tab.cache, { kind: 'task', op: 'update', record: task }, move);
      return answer;
    };
    await tab.cache.preload({ ...preload, read });
    expect(namesOf(tab.held(lane('TO_DO', NEXT_WEEK)).data)).toEqual(['Pay']);
  });

  it('reads a week again whose answer was overtaken by a push', async () => {
    const next = await addGoal(team.lead, project, { week_time_id: NEXT_WEEK });
    const tab = await Tab.open(team.member, [lane('TO_DO')]);
    const preload = weekPreload(project.id, NEXT_WEEK);
    const read = async (api) => {
      const answer = await preload.read(api);
      await editTask(team.lead, task, { week_goal_id: next.id });
      await until(() => expect(tab.held(lane('TO_DO')).data).toEqual([]));
      return answer;
    };
    await tab.cache.preload({ ...preload, read });
    tab.show(lane('TO_DO', NEXT_WEEK));
    await until(() => expect(namesOf(tab.held(lane('TO_DO', NEXT_WEEK)).data)).toEqual(['Pay']));
  });
});

describe('pages that span projects', () => {
  const grids = () => [
    teammatePlansQuery({ start_date: WEEK, member_ids: [team.member.id] }),
    projectPlansQuery({ start_date: WEEK, name: project.prefix }),
  ];
  const workspaceOf = ({ id }) => [
    agendaTasksQuery(id, WEEK),
    memberGoalsQuery(id, WEEK),
    memberProgressQuery(id, WEEK),
  ];

  /** How many whole reads a change causes in a tab, which must end up fresh. */
  async function readsAfter(caller, queries, change) {
    const tab = await Tab.open(caller, queries);
    await caughtUp(tab);
    const before = tab.reads;
    const heard = new Promise((resolve) =>
      tab.cache.connection.socket.on('change', ({ since }) => since !== undefined && resolve()),
    );
    await change();
    await heard;
    await tab.settled();
    await tab.expectFresh();
    return tab.reads - before;
  }

  it('read nothing for a new name, even its assignee’s', async () => {
    const queries = [
      ...grids(),
      ...workspaceOf(team.member),
      healthQuery([project.id], WEEK),
      awaitingMeQuery,
    ];
    expect(
      await readsAfter(team.member, queries, () => editTask(team.lead, task, { name: 'Paid' })),
    ).toBe(0);
  });

  it('read nothing for someone else’s work, and do once it is theirs', async () => {
    const edit = (fields) =>
      readsAfter(team.lead, workspaceOf(team.freelancer), () => editTask(team.lead, task, fields));
    expect(await edit({ estimate_hour: 9 })).toBe(0);
    expect(await edit({ member_ids: [team.freelancer.id] })).toBe(3);
    expect(await edit({ member_ids: [team.member.id] })).toBe(3);
  });

  it('read only one project’s estimates in a grid for a new estimate, a sub-task’s too', async () => {
    const subtask = await addSubtask(team.lead, task, { estimate_hour: 1 });
    for (const [record, estimate_hour] of [
      [task, 9],
      [task, null],
      [subtask, 6],
    ])
      expect(
        await readsAfter(team.lead, grids(), () => editTask(team.lead, record, { estimate_hour })),
      ).toBe(0);
  });

  it('read the hours to confirm again when finished work grows, through a sub-task too', async () => {
    const { lead, member } = team;
    const own = await addTask(lead, goal, { member_ids: [member.id] });
    const subtask = await addSubtask(lead, own, { estimate_hour: 1 });
    const raise = (record, estimate_hour) =>
      readsAfter(lead, [awaitingMeQuery], () => editTask(member, record, { estimate_hour }));
    expect(await raise(task, 5)).toBe(0);
    await editTask(member, own, { status: 'COMPLETED' });
    expect(await dataOf(lead.get('/v1/unconfirmed-hours'))).toEqual([]);
    expect(await raise(subtask, 8)).toBe(1);
    expect(await dataOf(lead.get('/v1/unconfirmed-hours'))).toMatchObject([
      { record_id: own.id, hours: 8 },
    ]);
  });

  it('hear of more edits than a digest lists as a change to any task', async () => {
    const tasks = await addTasks(team.lead, goal, numbered(25), {
      member_ids: [team.member.id],
      estimate_hour: 1,
    });
    const items = tasks.map(({ id }, index) =>
      index < 24 ? { id, priority: '30HIGH' } : { id, status: 'COMPLETED' },
    );
    const change = () => dataOf(team.lead.put('/v1/week-goal-tasks/update-many', { items }));
    expect(await readsAfter(team.lead, [healthQuery([project.id], WEEK)], change)).toBe(1);
  });
});

it('counts an inbox in full, unless asked to stop', async () => {
  await studio.addWorker();
  for (const name of numbered(4))
    await addTask(team.lead, goal, { name, member_ids: [team.freelancer.id] });
  await studio.settled();
  const inbox = async (query) =>
    (await team.freelancer.get('/v1/notifications', { limit: 2, ...query })).body;
  const whole = await inbox();
  expect(whole.total).toBeGreaterThanOrEqual(4);
  expect(whole.unread).toBe(whole.total);
  expect(await inbox({ count_up_to: 3 })).toEqual({ ...whole, total: 3, unread: 3 });
  expect(await inbox({ count_up_to: 50 })).toEqual(whole);
});
