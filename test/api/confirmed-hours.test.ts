import { dataOf } from '../support/caller';
import { addProject, addSubtask, editProject, editTask, TASKS } from '../support/factories';
import { importWork, sheet } from '../support/imports';
import { FRI, MON, THU, TUE, usePointWeeks, WED } from '../support/point-weeks';
import { awaiting, confirmAll, confirming, seen } from '../support/points';
import { MEMBERS, TEAMS } from '../support/requests';
import { addProcess, PROCESSES, tick } from '../support/schedules';
import { itemsOf, restore } from '../support/trash';
import {
  addBug,
  BUGS,
  convertToBug,
  convertToTask,
  edit,
  listIn,
  NOTIFICATIONS,
  refusalOf,
  remove,
} from '../support/work';

const scene = usePointWeeks();
const { studio, on, day, post, task, complete, closeWeek, history, points, report } = scene;
const DONE = { status: 'COMPLETED' };
let admin, lead, an, bao, project, worker;
beforeAll(async () => (worker = await studio.addWorker()));
beforeEach(() => {
  ({ lead, an, bao, project } = scene);
  ({ admin } = studio);
});

const awaitingHere = (by, query = {}) => awaiting(by, { project_id: project.id, ...query });

/** Of the hours that someone completed in a week, those that earn. */
async function confirmedOf(who, week = 0) {
  const { completed_hours, unconfirmed_hours } = await report(who, week);
  return `${completed_hours - unconfirmed_hours} of ${completed_hours}`;
}

describe('hours that a member estimated', () => {
  it('earn 0 points and no place until they are confirmed, which posts a further entry', async () => {
    const madeUp = await task(an, an, 99, FRI, DONE);
    await task(lead, bao, 4, FRI, DONE);
    await post();
    const board = () =>
      dataOf(an.get('/v1/leaderboard/players', { period: 'WEEK', date: day(MON) }));
    expect(await board()).toMatchObject([
      { name: 'Bao', points: 4 },
      { name: 'An', points: 0 },
    ]);
    expect(await report(an)).toMatchObject({
      points: 0,
      completed_hours: 99,
      unconfirmed_hours: 99,
    });
    expect(await scene.records(an, 'unconfirmed')).toMatchObject([
      { id: madeUp.id, confirmed_hours: 0 },
    ]);
    const [posted] = await history(an);
    expect(posted.working).toMatchObject({ streak: 0, unconfirmed_hours: 99 });

    await editTask(an, madeUp, { estimate_hour: 500, name: 'Renamed' });
    const shares = await awaitingHere(lead);
    expect(shares).toMatchObject([{ name: 'Task', hours: 99, is_posted: true }]);
    await Promise.all([lead, admin].map((by) => dataOf(confirming(by, seen(shares)))));

    expect(await history(an)).toMatchObject([
      { points: 40, confirmed_by: { id: expect.any(String) }, working: { items: [{ hours: 99 }] } },
      { ...posted, month_points: 40 },
    ]);
    expect(await report(an)).toMatchObject({ points: 40, unconfirmed_hours: 0 });
    expect((await board())[0]).toMatchObject({ name: 'An', points: 40 });
    expect(await awaitingHere(lead)).toEqual([]);
    await studio.settled();
    expect((await dataOf(an.get(NOTIFICATIONS)))[0].content).toMatch(/confirmed your 99 hours$/);
  });

  it('earn their earlier value when the member has raised them', async () => {
    const raised = await task(lead, an, 8, FRI);
    for (const estimate_hour of [20, 30]) await editTask(an, raised, { estimate_hour });
    await complete(an, raised);
    expect(await confirmedOf(an)).toBe('8 of 30');
    await editTask(lead, raised, { estimate_hour: 12 });
    await editTask(an, raised, { estimate_hour: 14 });
    await post();
    await confirmAll(lead, raised);
    expect(await points(an)).toEqual([2, 12]);
  });

  it('are confirmed by closing the week, but for those left out, and the closer’s own', async () => {
    const [fair, madeUp] = [await task(an, an, 6, FRI, DONE), await task(an, an, 30, FRI, DONE)];
    const own = await task(lead, lead, 5, FRI, DONE);
    on(FRI);
    const listed = seen(await awaitingHere(lead, { week_time_id: day(MON) }));
    expect(listed.map(({ record_id }) => record_id)).toEqual([fair.id, madeUp.id]);
    await dataOf(closeWeek(lead, { confirmations: listed.slice(0, 1) }));
    expect(await confirmedOf(an)).toBe('6 of 36');

    await dataOf(closeWeek(lead));
    expect([await confirmedOf(an), await confirmedOf(lead)]).toEqual(['36 of 36', '0 of 5']);
    expect(await awaitingHere(admin)).toMatchObject([{ record_id: own.id }]);
  });

  it('come to the same whether they are confirmed on Friday or on Monday', async () => {
    for (const week of [0, 1]) {
      on(7 * week);
      const [fields, own] = [{ week_time_id: day(7 * week) }, []];
      for (const who of [an, bao]) {
        own.push(await task(who, who, 30, 7 * week + FRI, fields));
        await task(lead, who, 2, 7 * week + TUE, fields);
      }
      on(7 * week + FRI);
      for (const each of own) await complete(lead, each);
      const [ofAn, ofBao] = seen(await awaitingHere(lead));
      await dataOf(confirming(lead, [ofAn]));
      await post(week + 1);
      await dataOf(confirming(lead, [ofBao]));
    }
    expect(await points(an)).toEqual([39, 30]);
    expect(await points(bao)).toEqual([39, 0, 30, 0]);
  });

  it('come to the same in whichever order their weeks are confirmed', async () => {
    for (const week of [0, 1, 2]) {
      on(7 * week);
      const own = [
        await task(an, an, 30, 7 * week + FRI),
        await task(bao, bao, 30, 7 * week + FRI),
      ];
      on(7 * week + FRI);
      for (const each of own) await complete(lead, each);
    }
    await post(3);
    const shares = seen(await awaitingHere(lead));
    const of = (who) => shares.filter(({ member_id }) => member_id === who.id);
    await dataOf(confirming(lead, of(an)));
    for (const share of of(bao).reverse()) await dataOf(confirming(lead, [share]));
    for (const who of [an, bao]) await task(lead, who, 10, 21 + FRI, DONE);
    await post(4);
    for (const who of [an, bao]) {
      const weeks = [];
      for (const week of [0, 1, 2, 3]) weeks.push((await report(who, week)).points);
      expect(weeks).toEqual([30, 39, 45, 20]);
    }
  });

  it("stay declined through a colleague's estimate, but not a lead's", async () => {
    const madeUp = await task(an, an, 30, FRI, DONE);
    await confirmAll(lead, madeUp, 'decline');
    for (const estimate_hour of [29.5, 31]) await editTask(bao, madeUp, { estimate_hour });
    expect(await confirmedOf(an)).toBe('0 of 31');
    await editTask(lead, madeUp, { estimate_hour: 6 });
    expect(await confirmedOf(an)).toBe('6 of 6');
  });

  it('await nobody if they are a freelancer, who earns no points', async () => {
    const freelancer = await scene.addPerson({ permissions: ['Freelancer'] });
    await editProject(lead, project, { freelancer_ids: [freelancer.id] });
    await task(freelancer, freelancer, 5, FRI, DONE);
    await post();
    expect(await awaitingHere(lead)).toEqual([]);
    expect(
      await dataOf(
        lead.get('/v1/members/summary/dev', { member_id: freelancer.id, week_time_id: day(MON) }),
      ),
    ).toMatchObject({ completed_hours: 5, unconfirmed_hours: 0, points: null });
  });

  it('do not hide a miss', async () => {
    await task(lead, an, 8, TUE, DONE);
    await task(lead, an, 10, TUE);
    const madeUp = await task(an, an, 500, TUE);
    on(TUE);
    await complete(an, madeUp);
    await post();
    expect(await history(an)).toMatchObject([{ points: 6.4, working: { due_hours: 18 } }]);
  });

  it('are not confirmed unseen when they grow after the lead has looked', async () => {
    const growing = await task(an, an, 2, FRI, DONE);
    const listed = seen(await awaitingHere(lead));
    await editTask(an, growing, { estimate_hour: 40 });
    expect(await refusalOf(confirming(lead, listed), 409)).toMatch(/is 40h by now/);
    await closeWeek(lead, { confirmations: listed }).expect(409);
    expect(await confirmedOf(an)).toBe('0 of 40');
  });

  it('leave the list when they are declined, and closing the week does not confirm them', async () => {
    const madeUp = await task(an, an, 99, FRI, DONE);
    await confirmAll(lead, madeUp, 'decline');
    await dataOf(closeWeek(lead));
    await post();
    expect([await awaitingHere(lead), await points(an)]).toEqual([[], [0]]);
    expect(await awaiting(an, { record_id: madeUp.id })).toMatchObject([
      { is_declined: true, can_confirm: false },
    ]);
    await confirmAll(lead, madeUp);
    expect(await points(an)).toEqual([40, 0]);
  });
});

it("asks for a Client's estimate to be confirmed", async () => {
  const client = await scene.addPerson({ permissions: ['Client'] });
  await editProject(lead, project, { stakeholder_emails: [client.member.email] });
  const bugs = [];
  for (const estimate_hour of [40, 20, 10])
    bugs.push(await addBug(client, project, { estimate_hour }));
  const [taken, given, raised] = bugs;
  await edit(an, BUGS, taken, { member_id: an.id, estimate_hour: 41 });
  await edit(lead, BUGS, given, { member_id: an.id });
  await edit(lead, BUGS, raised, { member_id: an.id, estimate_hour: 2 });
  await edit(client, BUGS, raised, { estimate_hour: 9 });
  for (const bug of bugs) await edit(an, BUGS, bug, { status: 'RESOLVED' });
  expect(await confirmedOf(an)).toBe('2 of 70');
  await dataOf(closeWeek(lead));
  expect(await confirmedOf(an)).toBe('70 of 70');
});

describe('who confirms', () => {
  it('is a lead, the team leader or an exec, and neither a colleague, HR nor an admin alone', async () => {
    const [leader, exec, hr, plainAdmin] = [
      await scene.addPerson({}),
      await scene.addPerson({ roleCode: 'COO' }),
      await scene.addPerson({ roleCode: 'HR' }),
      await scene.addPerson({ permissions: ['Member', 'Admin'] }),
    ];
    await dataOf(admin.post(TEAMS, { name: 'Led', leader_id: leader.id, member_ids: [an.id] }));
    const own = await task(an, an, 3, FRI, DONE);
    const items = seen(await awaitingHere(lead));
    for (const by of [leader, exec]) expect(seen(await awaitingHere(by))).toEqual(items);
    for (const by of [an, bao, hr, plainAdmin]) expect(await awaitingHere(by)).toEqual([]);
    for (const by of [hr, plainAdmin]) await confirming(by, items).expect(403);
    expect(await dataOf(confirming(bao, items))).toEqual([]);
    await dataOf(closeWeek(plainAdmin));
    expect(await confirmedOf(an)).toBe('0 of 3');

    await editProject(lead, project, { visibility: 'PRIVATE' });
    expect(await awaiting(leader, { record_id: own.id })).toEqual([]);
    await editProject(lead, project, { visibility: 'PUBLIC' });
    await dataOf(confirming(leader, items));
    expect(await confirmedOf(an)).toBe('3 of 3');
  });

  it('is never the earner, though they lead the project and their team, and are an exec', async () => {
    const boss = await scene.addPerson({ roleCode: 'CEO', level: 'Manager' });
    await dataOf(admin.post(TEAMS, { name: 'Own', leader_id: boss.id }));
    const project_id = (await addProject(boss, { management_type: 'TASK' })).id;
    const { id } = await task(boss, boss, 40, FRI, { ...DONE, project_id });
    const items = [{ record_id: id, member_id: boss.id, hours: 40 }];
    expect(await refusalOf(confirming(boss, items), 409)).toBe('Nobody confirms their own hours');
    await closeWeek(boss, { project_id, confirmations: items }).expect(409);
    await dataOf(closeWeek(boss, { project_id }));
    await post();
    expect(await points(boss)).toEqual([0]);
  });
});

describe('work that someone else estimated earns', () => {
  it('when it is picked up open, or ticked first and assigned after', async () => {
    const [free, ticked, given] = [
      await task(lead, [], 1),
      await task(lead, [], 2),
      await task(lead, [], 4),
    ];
    await editTask(an, free, { member_ids: [an.id], ...DONE });
    for (const each of [ticked, given]) await complete(an, each);
    await editTask(an, ticked, { member_ids: [an.id] });
    await editTask(lead, given, { member_ids: [an.id] });
    await post();
    expect(await points(an)).toEqual([7]);
  });

  it('after a change of mind about its assignee, its estimate or deleting it', async () => {
    const own = await task(lead, an, 8, FRI);
    for (const fields of [
      { member_ids: [bao.id] },
      { member_ids: [an.id] },
      { estimate_hour: 2 },
      { estimate_hour: 8 },
    ])
      await editTask(an, own, fields);
    await remove(an, TASKS, own);
    await restore(an, own);
    await complete(an, own);
    expect(await report(an)).toMatchObject({ unconfirmed_hours: 0, on_time_hours: 8 });
  });
});

describe('nobody raises their own hours', () => {
  it("by taking someone's finished work, directly or by reopening it", async () => {
    const [taken, reopened, nobodys] = [
      await task(lead, bao, 1, FRI, DONE),
      await task(lead, [], 2, FRI, DONE),
      await task(lead, [], 4, FRI, DONE),
    ];
    await editTask(an, reopened, { status: 'TO_DO' });
    for (const each of [taken, reopened, nobodys])
      await editTask(an, each, { member_ids: [an.id], ...DONE });
    await editTask(bao, taken, { priority: '30HIGH', deadline: day(THU) });
    expect(await confirmedOf(an)).toBe('0 of 7');
  });

  it('by taking back what they gave away, once the other has finished it', async () => {
    const given = await task(lead, an, 8, FRI);
    await editTask(an, given, { member_ids: [bao.id] });
    await complete(bao, given);
    await editTask(an, given, { member_ids: [an.id] });
    expect(await confirmedOf(an)).toBe('0 of 8');
  });

  it('by dropping a co-assignee, in one step or in two', async () => {
    const shared = await task(lead, [an, bao], 16, FRI);
    await editTask(an, shared, { member_ids: [an.id], ...DONE });
    const bug = await addBug(lead, project, { member_id: bao.id, estimate_hour: 4 });
    await edit(an, BUGS, bug, { member_id: null });
    await edit(an, BUGS, bug, { member_id: an.id, status: 'RESOLVED' });
    expect(await confirmedOf(an)).toBe('8 of 20');
  });

  it('by estimating work that a lead then gives them', async () => {
    const planted = await task(an, [], 99, FRI);
    await editTask(lead, planted, { member_ids: [an.id], ...DONE });
    expect(await confirmedOf(an)).toBe('0 of 99');
  });

  it('by sub-tasks, though a lead changes one of the others', async () => {
    const parent = await task(lead, an, undefined, FRI, DONE);
    const given = await addSubtask(lead, parent, { estimate_hour: 8 });
    const dropped = await addSubtask(lead, parent, { estimate_hour: 20 });
    await remove(lead, TASKS, dropped);
    await restore(an, dropped);
    await addSubtask(an, parent, { estimate_hour: 70 });
    await editTask(lead, given, { estimate_hour: 9 });
    expect(await confirmedOf(an)).toBe('9 of 99');
  });

  it("by sub-tasks that take the place of the task's own estimate", async () => {
    for (const clearer of [an, lead]) {
      const parent = await task(lead, an, 4, FRI, DONE);
      await addSubtask(an, parent, { estimate_hour: 50 });
      await editTask(clearer, parent, { estimate_hour: null });
    }
    expect(await confirmedOf(an)).toBe('8 of 100');
  });

  it('by a conversion, whoever makes it', async () => {
    const bug = await addBug(an, project, { member_id: an.id, estimate_hour: 50 });
    await complete(an, await convertToTask(lead, bug, { week_time_id: day(MON) }));
    const shared = await convertToBug(an, await task(lead, [an, bao], 16, FRI));
    await edit(an, BUGS, shared, { status: 'RESOLVED' });
    expect(await confirmedOf(an)).toBe('8 of 66');
  });

  it('by restoring work that someone else cancelled', async () => {
    const cancelled = await task(lead, an, 8, FRI, DONE);
    await remove(lead, TASKS, cancelled);
    expect(await confirmedOf(an)).toBe('0 of 0');
    await restore(an, cancelled);
    expect(await confirmedOf(an)).toBe('0 of 8');
  });

  it('by an undo that changes more than it takes back', async () => {
    const own = await task(lead, an, 8, FRI, DONE);
    await editTask(an, own, { status: 'TO_DO' });
    const undo = { ...itemsOf([own], { ...DONE, estimate_hour: 80 }), is_undo: true };
    await dataOf(an.put(`${TASKS}/update-many`, undo));
    expect(await confirmedOf(an)).toBe('8 of 80');
  });

  it('by completing it again after its week, as a task or as a bug', async () => {
    const once = await task(lead, an, 8, FRI, DONE);
    await post();
    await editTask(an, once, { status: 'TO_DO' });
    await complete(an, once);
    await edit(an, BUGS, await convertToBug(an, once), { status: 'RESOLVED' });
    await post(2);
    expect(await points(an)).toEqual([8]);
  });

  it('by an import, or by reopening what was imported as done', async () => {
    const file = (hours, status, key) =>
      sheet(
        'Key,Name,Assignee,Estimate,Status',
        `${key},${key},${an.member.email},${hours},${status}`,
      );
    await importWork(an, project, file(10, 'To do', 'own'));
    await importWork(lead, project, file(2, 'To do', 'raised'));
    await importWork(an, project, file(20, 'To do', 'raised'));
    await importWork(lead, project, file(40, 'Completed', 'history'));
    for (const each of await listIn(an, TASKS, project)) {
      await editTask(an, each, { status: 'IN_PROGRESS' });
      await complete(an, each);
    }
    expect(await confirmedOf(an)).toBe('2 of 70');
  });

  it('by a repeat that they raised, turned on or hastened', async () => {
    const weekly = { repeat_frequency: 'WEEKLY' };
    await task(lead, an, 1, FRI, weekly);
    await editTask(an, await task(lead, an, 2, FRI, weekly), { estimate_hour: 20 });
    await editTask(an, await task(lead, an, 40, FRI), weekly);
    await editTask(an, await task(lead, an, 80, FRI, { repeat_frequency: 'MONTHLY' }), weekly);
    on(7);
    await tick(worker);
    for (const copy of await listIn(an, TASKS, project, { week_time_id: day(7) }))
      await complete(an, copy);
    expect(await confirmedOf(an, 1)).toBe('3 of 141');
    await editProject(lead, project, { status: 'COMPLETED' });
  });

  it('by moving a repeating task back, so that it is copied again', async () => {
    const weekly = await task(lead, an, 12, undefined, { repeat_frequency: 'WEEKLY', ...DONE });
    await editTask(an, weekly, { week_time_id: day(-7) });
    await tick(worker);
    for (const each of await listIn(an, TASKS, project)) await complete(an, each);
    expect(await confirmedOf(an)).toBe('12 of 24');
    await editProject(lead, project, { status: 'COMPLETED' });
  });

  it('by a working process that they made, raised, hastened or ran', async () => {
    await editProject(lead, project, { tech_lead_id: an.id });
    const part = (working_hours) => ({ participants: [{ member_id: an.id, working_hours }] });
    const add = (by, hours, fields = {}) =>
      addProcess(by, project, [], { ...part(hours), day_of_week: 3, ...fields });
    await add(lead, 1);
    await edit(an, PROCESSES, await add(lead, 2), part(10));
    await edit(an, PROCESSES, await add(lead, 20, { is_running: false }), { is_running: true });
    const [own, given] = [
      await add(an, 40, { is_running: false }),
      await add(lead, 80, { is_running: false }),
    ];
    await dataOf(lead.post(`${PROCESSES}/${own.id}/run`));
    await dataOf(an.post(`${PROCESSES}/${given.id}/run`));
    on(WED);
    await tick(worker);
    for (const each of await listIn(an, TASKS, project)) await complete(an, each);
    expect(await confirmedOf(an)).toBe('3 of 151');
    await editProject(lead, project, { status: 'COMPLETED' });
  });

  it("by handing themselves a leaver's work", async () => {
    const left = await task(lead, bao, 8, FRI);
    await dataOf(admin.post(`${MEMBERS}/${bao.id}/offboard`, { successor_id: admin.id }));
    await complete(admin, left);
    expect(await confirmedOf(admin)).toBe('0 of 8');
  });

  it("by naming themselves the successor for a leaver's completed repeat", async () => {
    await task(lead, bao, 8, FRI, { repeat_frequency: 'WEEKLY', ...DONE });
    await dataOf(admin.post(`${MEMBERS}/${bao.id}/offboard`, { successor_id: admin.id }));
    on(7);
    await tick(worker);
    for (const copy of await listIn(admin, TASKS, project, { week_time_id: day(7) }))
      await complete(admin, copy);
    expect(await confirmedOf(admin, 1)).toBe('0 of 8');
    await editProject(lead, project, { status: 'COMPLETED' });
  });
});
