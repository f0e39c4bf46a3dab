import { Caller, dataOf, tokenIn } from '../support/caller';
import {
  addGoal,
  addPerson,
  addProject,
  addStaffedProject,
  addSubtask,
  addTask,
  editProject,
  editTask,
  GOALS,
  TASKS,
} from '../support/factories';
import { addFeed, eventsIn, FEEDS, fetchFeed } from '../support/integrations';
import { addManagementGoal } from '../support/performance';
import { addItem, addRelease } from '../support/releases';
import {
  ask,
  dayOff,
  decideAll,
  editSettings,
  grant,
  MEMBERS,
  overtime,
  REJECT,
  timeOff,
  wfh,
} from '../support/requests';
import { useStudio } from '../support/studio';
import { addBlocker, addBug, addMilestone, addTeam, BLOCKERS, edit, remove } from '../support/work';

const METRICS_TOKEN = 'a-token-for-the-scraper';
const DUE = '2027-01-08';

const studio = useStudio({ METRICS_TOKEN });
beforeEach(() => studio.setClock('2026-12-21T01:00:00Z'));

const titlesIn = async (feed) => (await eventsIn(feed)).map(({ summary }) => summary).sort();

async function newAssignee(name = 'Task') {
  const person = await addPerson(studio.admin);
  const project = await addProject(studio.admin, { name: 'Shop', member_ids: [person.id] });
  const fields = { name, deadline: DUE, member_ids: [person.id] };
  const task = await addTask(person, await addGoal(person, project), fields);
  return { person, project, task, feed: await addFeed(person) };
}

describe('my deadlines', () => {
  it("holds each person's open work, and gives a Client only releases and milestones", async () => {
    const team = await addTeam(studio.admin);
    const { lead, member, freelancer } = team;
    const project = await addStaffedProject(team, { prefix: 'OWN' });
    const goal = await addGoal(lead, project);
    const mine = { deadline: DUE, member_id: member.id };
    await addSubtask(lead, await addTask(lead, goal, mine));
    await addBug(lead, project, mine);
    await addTask(lead, goal, { ...mine, status: 'COMPLETED' });
    await addTask(lead, goal, { ...mine, deadline: null });
    await remove(lead, TASKS, await addTask(lead, goal, mine));
    await addBug(lead, project, { ...mine, status: 'RESOLVED' });
    await addBlocker(freelancer, project);
    await edit(lead, BLOCKERS, await addBlocker(freelancer, project), { status: '30COMPLETED' });
    const release = await addRelease(lead, project, { target_date: DUE });
    await addItem(lead, release, { member_ids: [freelancer.id] });
    await addMilestone(lead, project);
    const reached = await addMilestone(lead, project, { name: 'Reached' });
    await edit(lead, GOALS, await addGoal(lead, project, { milestone_id: reached.id }), {
      status: 'COMPLETED',
    });
    await addManagementGoal(lead, { name: 'Mentor', assignee_id: member.id });
    const elsewhere = await addProject(lead);
    await addRelease(lead, elsewhere, { name: 'Elsewhere', target_date: DUE });

    const titles = {};
    for (const [role, person] of Object.entries(team))
      titles[role] = await titlesIn(await addFeed(person));
    expect(titles).toEqual({
      member: ['Goal: Mentor', 'OWN-1 Task', 'OWN-3 Bug'],
      freelancer: ['Blocker: Blocker', 'Release: Release'],
      lead: ['Blocker: Blocker', 'Milestone: Milestone', 'Release: Elsewhere', 'Release: Release'],
      client: ['Milestone: Milestone', 'Release: Release'],
    });
  });

  it('keeps text as text, in lines of at most 75 bytes, and the UID through edits', async () => {
    const name = `Sửa lỗi; đăng nhập, C:\\tmp END:VEVENT ${'Việt🙂'.repeat(20)}`;
    const { person, project, task, feed } = await newAssignee(name);
    const url = `${studio.url}/project-management/${project.id}/task/${task.id}`;
    const [event] = await eventsIn(feed);
    expect(event).toMatchObject({
      summary: `${task.prefix_code} ${name}`,
      description: `Shop\n${url}`,
      url,
    });
    const { text } = await fetchFeed(feed).expect('Content-Type', 'text/calendar; charset=utf-8');
    expect(text.split('\r\n').filter((line) => Buffer.byteLength(line) > 75)).toEqual([]);

    await editTask(person, task, { name: 'Renamed', deadline: '2027-12-31' });
    expect(await eventsIn(feed)).toMatchObject([
      { uid: event.uid, when: '2027-12-31 to 2028-01-01' },
    ]);
  });

  it('follows access at each fetch', async () => {
    const { project, feed } = await newAssignee();
    const countAfter = async (changes) => {
      await editProject(studio.admin, project, changes);
      return (await eventsIn(feed)).length;
    };
    expect(await countAfter({ member_ids: [] })).toBe(1);
    expect(await countAfter({ visibility: 'PRIVATE' })).toBe(0);
    expect(await countAfter({ visibility: 'PUBLIC' })).toBe(1);
    expect(await countAfter({ status: 'CLOSE' })).toBe(0);
  });
});

it('shows absences as who, which type and when, to those who may see the calendar', async () => {
  const { admin } = studio;
  const { member, freelancer } = await addTeam(admin);
  const secrets = { leave_type: 'Sick', note: 'Dentist' };
  await grant(admin, member, [
    dayOff('2026-12-22', 'FULL_DAY', secrets),
    wfh('2026-12-23', 'AFTERNOON'),
    timeOff('2026-12-24', '09:00', '10:30'),
    overtime('2026-12-26'),
  ]);
  await decideAll(admin, [await ask(member, dayOff('2026-12-28'))], REJECT);
  await ask(freelancer, dayOff('2026-12-29'));

  const hrs = await addFeed(admin, 'ABSENCES');
  const all = await eventsIn(hrs);
  expect(all).toMatchObject([
    { summary: 'Member: Day-off', when: '2026-12-22 to 2026-12-23', status: 'CONFIRMED' },
    { summary: 'Member: WFH', when: '2026-12-23T06:30:00Z to 2026-12-23T11:00:00Z' },
    { summary: 'Member: Time-off', when: '2026-12-24T02:00:00Z to 2026-12-24T03:30:00Z' },
    { summary: 'Freelancer: Day-off (pending)', status: 'TENTATIVE' },
  ]);
  expect((await fetchFeed(hrs)).text.replaceAll('\r\n ', '')).not.toMatch(/Sick|Dentist/);
  expect(await eventsIn(await addFeed(freelancer, 'ABSENCES'))).toEqual(all.slice(3));

  const colleague = await addPerson(admin);
  const feed = await addFeed(colleague, 'ABSENCES');
  expect(await eventsIn(feed)).toEqual(all);
  await edit(admin, MEMBERS, colleague, { permissions: ['Freelancer'] });
  expect(await eventsIn(feed)).toEqual([]);
  await edit(admin, MEMBERS, colleague, { permissions: ['Client'] });
  await fetchFeed(feed).expect(404);
});

it('ends an address that is renewed or revoked, and names it in no metric', async () => {
  const { person, feed } = await newAssignee();
  await person.post(FEEDS, { kind: 'DEADLINES' }).expect(409);
  const renewed = await dataOf(person.post(`${FEEDS}/${feed.id}/renew`));
  await fetchFeed(feed).expect(404);
  await fetchFeed(renewed).expect(200);
  await new Caller(studio.url, tokenIn(renewed.url)).get(`${MEMBERS}/me`).expect(401);
  await fetchFeed({ url: renewed.url.replace(/=.*/, `=${person.token}`) }).expect(404);
  expect(await dataOf(person.get(FEEDS))).toMatchObject([{ last_used_at: expect.any(String) }]);
  await remove(person, FEEDS, feed);
  await fetchFeed(renewed).expect(404);

  const { text } = await new Caller(studio.url, METRICS_TOKEN).get('/metrics');
  expect(text).toContain('route="/v1/calendar.ics"');
  expect(text).not.toContain(tokenIn(renewed.url));
});

it('answers 503 during maintenance, and 429 when fetched too often', async () => {
  const feed = await addFeed(await addPerson(studio.admin));
  await editSettings(studio.admin, { maintenance: true });
  await fetchFeed(feed).expect(503);
  await editSettings(studio.admin, { maintenance: false });
  for (let count = 1; count < 30; count++) await fetchFeed(feed).expect(200);
  await fetchFeed(feed).expect(429);
});
