import { importWork } from '../support/imports';
import { dataOf } from '../support/caller';
import { newWebhook, secretOf } from '../support/discord';
import { addDocument } from '../support/documents';
import {
  addGoal,
  addProject,
  addStaffedProject,
  addTask,
  editProject,
  editTask,
  addSubtask,
  GOALS,
  invite,
  WEEK,
} from '../support/factories';
import { upload } from '../support/files';
import { addItem, addRelease } from '../support/releases';
import { useStudio } from '../support/studio';
import { addTag, addView, follow, moveTo, relate, WORK_ITEMS } from '../support/tracker';
import { until } from '../support/until';
import {
  addBlocker,
  addBug,
  addComment,
  addTeam,
  BUGS,
  edit,
  idsOf,
  like,
  read,
} from '../support/work';
import { busyWeek } from './busy-week';
import { crawl, everyRead, leaksIn, openTabs } from './crawl';

// It makes thousands of requests.
jest.setTimeout(240_000);

const studio = useStudio({ RATE_LIMIT_PER_MINUTE: '0' });

it('gives a Client and a removed Freelancer nothing that is hidden from them', async () => {
  const team = await addTeam(studio.admin);
  const { lead, member, freelancer, client } = team;
  await studio.addWorker();
  const webhook = newWebhook();
  const project = await addStaffedProject(team, { discord_channel_info: webhook });
  const otherClient = await invite(studio.admin, { permissions: ['Client'] });
  const other = await addProject(lead, {
    member_ids: [member.id],
    stakeholder_emails: [otherClient.email],
  });
  const earlier = await addTask(freelancer, await addGoal(freelancer, project), {
    member_id: freelancer.id,
  });
  await addComment(client, earlier);
  await addComment(freelancer, earlier);
  await studio.settled();
  const tabs = new Map();
  for (const person of [client, freelancer, member])
    tabs.set(person, await openTabs(person, [project, other]));

  await editProject(lead, project, { freelancer_ids: [] });
  const people = { assignees: [member.id], mentioned: [client.id, freelancer.id] };
  await editTask(lead, earlier, { name: 'OPEN-MARK' });
  await addComment(lead, earlier, { content: 'INTERNAL-MARK', is_internal: true });
  await upload(lead, 'UNLINKED-MARK', 'UNLINKED-MARK');
  await addDocument(lead, null, {
    title: 'GLOBAL-MARK',
    url: (await upload(lead, 'GLOBAL-MARK')).url,
  });
  const [{ hiddenIds, bug }, elsewhere] = await Promise.all([
    busyWeek(team, project, { ...people, open: 'OPEN-MARK', internal: 'INTERNAL-MARK' }),
    busyWeek(team, other, { ...people, open: 'ELSEWHERE-MARK', internal: 'ELSEWHERE-MARK' }),
  ]);
  await relate(lead, elsewhere.bug, 'BLOCKS', earlier);
  await addTag(lead, other, { name: 'ELSEWHERE-MARK' });
  await addView(lead, {
    name: 'INTERNAL-MARK',
    project_id: project.id,
    query: { project_ids: [other.id] },
  });
  const jira = 'Summary,Issue key,Comment,Outward issue link (Blocks)';
  await importWork(
    lead,
    project,
    `${jira}\nOPEN-MARK,OLD-1,03/Mar/25 9:00 AM;INTERNAL-MARK;INTERNAL-MARK,`,
  );
  await importWork(lead, other, `${jira}\nELSEWHERE-MARK,ELSEWHERE-MARK-1,,OLD-1`);
  const leaving = await addTask(lead, await addGoal(lead, project));
  await addComment(client, leaving);
  await moveTo(lead, leaving, other);
  await editTask(lead, leaving, { name: 'ELSEWHERE-MARK' });
  await studio.settled();

  // Digests come last, and a socket answers only after all that it was sent before.
  await addBlocker(lead, project, { name: 'Last' });
  await studio.settled();
  const [{ version }] = await studio.sql('SELECT version FROM streams WHERE name = $1', [
    `project:${project.id}:client`,
  ]);
  await until(() =>
    expect(tabs.get(client).workspace.heard.change.map((message) => message.version)).toContain(
      Number(version),
    ),
  );
  for (const { board, workspace } of tabs.values()) {
    for (const tab of [board, workspace]) await tab.watch({ project_id: crypto.randomUUID() });
  }

  const paths = await everyRead(studio);
  const heardBy = (person) =>
    tabs
      .get(person)
      .heard()
      .map((message) => ({ text: JSON.stringify(message) }));
  const obtainedBy = async (person) => {
    const answers = await crawl(person, paths);
    expect(answers.filter(({ status }) => status >= 500 || status === 401)).toEqual([]);
    return [...answers, ...heardBy(person)];
  };
  const addresses = [studio.admin, lead, member].map((person) => person.member.email);
  const fromBoth = [
    'INTERNAL-MARK',
    'ELSEWHERE-MARK',
    'UNLINKED-MARK',
    'GLOBAL-MARK',
    secretOf(webhook),
    other.id,
    elsewhere.bug.id,
    ...hiddenIds,
    ...addresses,
  ];

  const clients = await obtainedBy(client);
  expect(leaksIn(clients, [...fromBoth, freelancer.member.email, 'comment.created'])).toEqual([]);
  const counts = clients.filter(
    ({ path, status }) => status === 200 && path.includes('comments/count'),
  );
  expect(leaksIn(counts, [bug.id])).toEqual([]);
  expect(counts.find(({ path }) => path.includes(bug.id)).text).toContain('"total":0');
  expect(leaksIn(await obtainedBy(freelancer), [...fromBoth, 'OPEN-MARK', bug.id])).toEqual([]);

  // The same means do find these where they are allowed, so they would find a leak.
  expect(leaksIn(heardBy(client), ['OPEN-MARK'])).toHaveLength(1);
  const forTheTeam = ['INTERNAL-MARK', 'ELSEWHERE-MARK', member.member.email, ...hiddenIds];
  const comments = paths.filter((path) => /comments\?|deliverables\?|documents\?/.test(path));
  expect(leaksIn(await crawl(member, comments), forTheTeam)).toHaveLength(forTheTeam.length);
  expect(leaksIn(heardBy(member), forTheTeam)).toHaveLength(forTheTeam.length);
});

describe('in a studio of its own', () => {
  const own = useStudio({ RATE_LIMIT_PER_MINUTE: '0' });

  it('gives a Client no estimate and nothing of the backlog, once a lead hides them', async () => {
    const team = await addTeam(own.admin);
    const { lead, member, client } = team;
    await own.addWorker();
    const project = await addStaffedProject(team);
    const goal = await addGoal(lead, project);
    const item = await addItem(lead, await addRelease(lead, project));
    const planned = await addTask(lead, goal, {
      name: 'OPEN-MARK',
      estimate_hour: 771.25,
      member_ids: [member.id],
    });
    const reported = await addBug(client, project, { title: 'REPORTED-MARK' });
    await follow(client, planned);
    await editTask(lead, planned, { estimate_hour: 772.25 });
    await own.settled();

    await editProject(lead, project, { client_sees_estimates: false, client_sees_backlog: false });
    const tabs = await openTabs(client, [project]);
    const tag = await addTag(lead, project, { name: 'BACKLOG-MARK' });
    const shelved = {
      status: 'BACKLOG',
      tag_ids: [tag.id],
      release_item_id: item.id,
      member_id: member.id,
    };
    const idea = await addTask(lead, goal, { name: 'BACKLOG-MARK', deadline: WEEK, ...shelved });
    const hidden = [
      idea,
      await addSubtask(lead, idea, { name: 'BACKLOG-MARK' }),
      await addBug(lead, project, { title: 'BACKLOG-MARK', ...shelved }),
      await editTask(lead, await addTask(lead, goal, { name: 'BACKLOG-MARK', ...shelved }), {
        status: 'CANCELLED',
      }),
    ];
    const { url } = await upload(lead, 'BACKLOG-MARK', 'BACKLOG-MARK');
    const content = `BACKLOG-MARK @${client.member.email}`;
    await like(member, await addComment(lead, idea, { content, attachments: [{ url }] }));
    await relate(lead, idea, 'BLOCKS', planned);
    await addSubtask(lead, planned, { estimate_hour: 773.25 });
    await editTask(lead, planned, { estimate_hour: 774.25, priority: '30HIGH' });
    await edit(lead, BUGS, reported, { estimate_hour: 775.25 });
    await dataOf(lead.post('/v1/closed-weeks', { project_id: project.id, week_time_id: WEEK }));
    const written = await Promise.all([
      client.put(`${BUGS}/${reported.id}`, { severity: 'MAJOR', estimate_hour: 0 }).expect(200),
      client
        .put(`${BUGS}/${reported.id}`, { title: 'New', expected: { title: 'Old' } })
        .expect(409),
    ]);
    await own.settled();
    for (const tab of [tabs.board, tabs.workspace])
      await tab.watch({ project_id: crypto.randomUUID() });

    const paths = [
      ...(await everyRead(own)),
      `/v1/closed-weeks?project_id=${project.id}&week_time_id=${WEEK}`,
    ];
    const answers = await crawl(client, paths);
    expect(answers.filter(({ status }) => status >= 500)).toEqual([]);
    const obtained = [
      ...answers,
      ...written,
      ...tabs.heard().map((each) => ({ text: JSON.stringify(each) })),
    ];
    const estimates = [771, 772, 773, 774, 775].map((hours) => `${hours}.25`);
    const secrets = ['BACKLOG-MARK', ...estimates, ...idsOf(hidden), tag.id];
    expect(leaksIn(obtained, secrets)).toEqual([]);
    expect(leaksIn(obtained, ['OPEN-MARK', 'REPORTED-MARK'])).toHaveLength(2);
    expect(await read(client, GOALS, goal)).toMatchObject({ total_tasks: 0, hidden_counts: null });
    expect(await read(client, '/v1/release-items', item)).toMatchObject({
      total_tasks: 0,
      total_issues: 0,
    });
    expect(await dataOf(client.get(WORK_ITEMS, { has_estimate: true }))).toEqual([]);
    expect((await read(lead, BUGS, reported)).estimate_hour).toBe(775.25);

    // The same reads do find them once they are shown again.
    await editProject(lead, project, { client_sees_estimates: true, client_sees_backlog: true });
    const reads = paths.filter((path) => /week-goal-tasks|v1\/bugs\?/.test(path));
    expect(leaksIn(await crawl(client, reads), secrets)).toHaveLength(secrets.length);
  });
});
