import { dataOf } from '../support/caller';
import { editProject, editTask, PROJECTS, TASKS } from '../support/factories';
import { FRI, MON, SAT, SUN, THU, TUE, usePointWeeks, WED } from '../support/point-weeks';
import { awaiting, confirmAll } from '../support/points';
import { MEMBERS } from '../support/requests';
import { itemsOf, restore } from '../support/trash';
import { addBug, BUGS, convertToBug, convertToTask, edit, remove } from '../support/work';

const scene = usePointWeeks();
const { studio, on, day, post, task, complete, closeWeek, history, points, report } = scene;
const DONE = { status: 'COMPLETED' };
let lead, an, bao, project;
beforeEach(() => ({ lead, an, bao, project } = scene));

async function onTimeOf(who, week = 0) {
  const { on_time_hours, due_hours } = await report(who, week);
  return `${on_time_hours} of ${due_hours}`;
}

describe('a deadline that passes in the backlog', () => {
  const TRIAGES = {
    'in one edit': (all) => [all],
    'status first': ({ status, member_id, ...rest }) => [{ status }, { member_id }, rest],
    'assignee first': ({ status, member_id, ...rest }) => [{ member_id }, { status }, rest],
  };

  it.each(Object.keys(TRIAGES))("leaves a client's bug its 12.00, triaged %s", async (order) => {
    const client = await scene.addPerson({ permissions: ['Client'] });
    await editProject(lead, project, { stakeholder_emails: [client.member.email] });
    for (const week of [0, 1]) {
      on(7 * week);
      await task(lead, an, 1, 7 * week + FRI, DONE);
    }
    on(14 + MON);
    const bug = await addBug(client, project);
    on(14 + WED);
    const triage = { status: 'TO_DO', member_id: an.id, estimate_hour: 8, deadline: day(14 + FRI) };
    for (const fields of TRIAGES[order](triage)) await edit(lead, BUGS, bug, fields);
    await edit(an, BUGS, bug, { status: 'RESOLVED' });
    await post(3);
    expect(await points(an)).toEqual([12, 1.3, 1]);
  });

  it('is no miss when it is left as it was, or when the bug becomes a task', async () => {
    const fields = { member_id: an.id, estimate_hour: 4 };
    const [bug, other] = [await addBug(lead, project, fields), await addBug(lead, project, fields)];
    on(WED);
    await edit(an, BUGS, bug, { status: 'RESOLVED' });
    await convertToTask(lead, other, { week_time_id: day(MON) });
    await post();
    expect(await history(an)).toMatchObject([{ points: 4, working: { due_hours: 0 } }]);
  });
});

describe('16 h done and 20 h due on Friday give 12.80, when the 20 h are', () => {
  const ESCAPES = {
    'carried over that Friday': [FRI, () => dataOf(closeWeek(lead))],
    'carried over on Sunday': [SUN, () => dataOf(closeWeek(lead))],
    'moved to next week by hand': [
      THU,
      (due) => editTask(lead, due, { week_time_id: day(7), deadline: day(7 + FRI) }),
    ],
    'carried over and then deleted': [
      FRI,
      async (due) => (await dataOf(closeWeek(lead))) && remove(lead, TASKS, due),
    ],
    'deleted on Sunday': [SUN, (due) => remove(an, TASKS, due)],
    'reassigned on Saturday': [SAT, (due) => editTask(lead, due, { member_ids: [bao.id] })],
    'shrunk on Saturday': [SAT, (due) => editTask(lead, due, { estimate_hour: 1 })],
    'enlarged on Saturday': [SAT, (due) => editTask(bao, due, { estimate_hour: 90 })],
    'shelved on Saturday': [SAT, (due) => editTask(lead, due, { status: 'BACKLOG' })],
    'in a project paused on Sunday': [SUN, () => editProject(lead, project, { status: 'PENDING' })],
    'postponed by their assignee': [FRI, (due) => editTask(an, due, { deadline: day(7 + MON) })],
    'dated back by their assignee': [FRI, (due) => editTask(an, due, { deadline: day(-30) })],
    'left with no deadline by their assignee': [
      FRI,
      (due) => editTask(an, due, { deadline: null }),
    ],
    'shelved by their assignee': [FRI, (due) => editTask(an, due, { status: 'BACKLOG' })],
    'made a bug by their assignee': [FRI, (due) => convertToBug(an, due)],
    'given to a colleague by their assignee': [
      FRI,
      (due) => editTask(an, due, { member_ids: [bao.id] }),
    ],
    'deleted by their assignee': [FRI, (due) => remove(an, TASKS, due)],
    'given away and handed back that day': [
      FRI,
      async (due) => {
        await editTask(an, due, { member_ids: [bao.id] });
        await editTask(bao, due, { member_ids: [an.id] });
      },
    ],
    'shrunk by their assignee': [FRI, (due) => editTask(an, due, { estimate_hour: 1 })],
    'shared out by their assignee': [
      FRI,
      (due) => editTask(an, due, { member_ids: [an.id, bao.id] }),
    ],
    'postponed by their assignee in several steps': [
      WED,
      async (due) => {
        for (const deadline of [day(THU), null, day(THU), day(7 + FRI)])
          await editTask(an, due, { deadline });
        await editTask(lead, due, { estimate_hour: 20, priority: '30HIGH' });
      },
    ],
    'given away, postponed and taken back': [
      FRI,
      async (due) => {
        for (const fields of [
          { member_ids: [bao.id] },
          { deadline: day(7) },
          { member_ids: [an.id] },
        ])
          await editTask(an, due, fields);
      },
    ],
  };

  it.each(Object.keys(ESCAPES))('%s', async (name) => {
    const [when, escape] = ESCAPES[name];
    const [done, due] = [await task(lead, an, 16, FRI, DONE), await task(lead, an, 20, FRI)];
    on(when);
    await escape(due);
    await post();
    expect(await history(an)).toMatchObject([
      {
        points: 12.8,
        working: { due_hours: 36, on_time_hours: 16, items: [{ id: done.id }, { id: due.id }] },
      },
    ]);
    expect(await onTimeOf(an)).toBe('16 of 36');
  });
});

describe('giving up dated work', () => {
  it.each(['an', 'lead'])(
    'stays a miss in its week when %s restores it after the posting',
    async (by) => {
      const due = await task(lead, an, 20, FRI);
      on(FRI);
      await remove(an, TASKS, due);
      await post();
      await restore(scene[by], due);
      await complete(an, due);
      await post(2);
      expect(await history(an)).toMatchObject([{ base: 10 }, { working: { due_hours: 20 } }]);
    },
  );

  it('is no miss if it is finished in time or a lead confirms, and binds nobody who gets it on the due day', async () => {
    const tasks = [];
    for (const hours of [1, 2, 4, 8]) tasks.push(await task(lead, an, hours, FRI));
    const [finished, excused, early, dumped] = tasks;
    for (const each of [finished, excused, early])
      await editTask(an, each, { member_ids: [bao.id] });
    await complete(bao, finished);
    expect(await awaiting(lead, { project_id: project.id })).toMatchObject(
      [excused, early].map(({ id }) => ({
        record_id: id,
        member: { id: an.id },
        postponed_deadline: day(FRI),
      })),
    );
    await confirmAll(lead, excused);
    on(FRI);
    await editTask(an, dumped, { member_ids: [bao.id] });
    await post();
    expect([await onTimeOf(an), await onTimeOf(bao)]).toEqual(['0 of 12', '1 of 7']);
  });

  it('by resting its project is taken back by resuming it in time', async () => {
    await editProject(lead, project, { tech_lead_id: an.id });
    const [missed] = [await task(lead, an, 2, TUE), await task(lead, an, 4, FRI)];
    await editProject(an, project, { status: 'PENDING' });
    await editTask(an, missed, { estimate_hour: 1 });
    on(WED);
    await editProject(lead, project, { status: 'IN_PROGRESS' });
    expect(await awaiting(lead, { project_id: project.id })).toMatchObject([
      { record_id: missed.id },
    ]);
    expect(await onTimeOf(an)).toBe('0 of 2');
  });
});

it('keeps the misses of a deleted project, whose completed work earns nothing', async () => {
  await task(lead, an, 16, FRI, DONE);
  await task(lead, an, 20, FRI);
  on(SUN);
  await remove(studio.admin, PROJECTS, project);
  await post();
  expect(await history(an)).toMatchObject([{ points: 0, working: { due_hours: 20 } }]);
});

it('binds nobody to a deadline that passed while its project was in the trash', async () => {
  await task(lead, an, 20, TUE);
  await remove(studio.admin, PROJECTS, project);
  on(WED);
  await restore(studio.admin, project);
  expect(await onTimeOf(an)).toBe('0 of 0');
});

it('keeps the name and the job that a member had on the leaderboards of a posted week', async () => {
  const engineer = await scene.addPerson({ name: 'Chi', roleCode: 'BACKEND_ENGINEER' });
  await editProject(lead, project, { member_ids: [engineer.id] });
  const own = await task(engineer, engineer, 8, FRI, DONE);
  await post();
  await edit(studio.admin, MEMBERS, engineer, { name: 'Renamed', role_ids: [] });
  await confirmAll(lead, own);
  expect(
    await dataOf(an.get('/v1/leaderboard/engineers', { period: 'WEEK', date: day(MON) })),
  ).toMatchObject([{ name: 'Chi', points: 8 }]);
});

describe('it is no miss when work is', () => {
  it('cancelled, shelved, reassigned or postponed by a lead before its deadline', async () => {
    const tasks = [];
    for (let count = 0; count < 5; count++) tasks.push(await task(lead, an, 4, THU));
    on(THU);
    await remove(lead, TASKS, tasks[0]);
    await remove(an, TASKS, tasks[1]);
    await confirmAll(lead, tasks[1]);
    await editTask(lead, tasks[2], { status: 'BACKLOG' });
    await editTask(lead, tasks[3], { member_ids: [bao.id] });
    await editTask(lead, tasks[4], { deadline: day(7) });
    await post();
    expect([await onTimeOf(an), await onTimeOf(bao)]).toEqual(['0 of 0', '0 of 4']);
  });

  it('carried over, and then finished by its deadline or moved back', async () => {
    const [finished, back] = [await task(lead, an, 4, FRI), await task(lead, an, 2, FRI)];
    on(THU);
    await dataOf(closeWeek(lead));
    expect(await onTimeOf(an)).toBe('0 of 6');
    await complete(an, finished);
    const undo = itemsOf([back], { week_time_id: day(MON), deadline: day(FRI) });
    await dataOf(lead.put(`${TASKS}/update-many`, { ...undo, is_undo: true }));
    expect(await onTimeOf(an)).toBe('4 of 4');
  });

  it('postponed by the member who set its deadline, or with the leave of a lead', async () => {
    const own = await task(an, an, 1, TUE);
    const [accepted, declined] = [await task(lead, an, 2, TUE), await task(lead, an, 4, TUE)];
    for (const each of [own, accepted, declined]) await editTask(an, each, { deadline: day(FRI) });
    expect(await awaiting(lead, { project_id: project.id })).toMatchObject(
      [accepted, declined].map(({ id }) => ({
        record_id: id,
        postponed_deadline: day(TUE),
        deadline: day(FRI),
      })),
    );
    on(THU);
    await confirmAll(lead, accepted);
    await confirmAll(lead, declined, 'decline');
    expect(await awaiting(lead, { project_id: project.id })).toEqual([]);
    for (const each of [own, accepted, declined]) await complete(an, each);
    expect(await onTimeOf(an)).toBe('3 of 7');
  });

  it('due while its project rests, except for whoever rests it', async () => {
    await task(bao, [an, lead], 8, WED);
    await editProject(lead, project, { status: 'PENDING' });
    on(FRI);
    await editProject(lead, project, { status: 'IN_PROGRESS' });
    expect([await onTimeOf(an), await onTimeOf(lead)]).toEqual(['0 of 0', '0 of 4']);
  });
});

it('judges a new assignee by the deadline that they were given', async () => {
  const [redated, asItWas] = [await task(lead, an, 8, TUE), await task(lead, an, 2, TUE)];
  on(WED);
  await editTask(lead, redated, { member_ids: [bao.id], deadline: day(FRI) });
  await editTask(lead, asItWas, { member_ids: [bao.id] });
  for (const each of [redated, asItWas]) await complete(bao, each);
  await post();
  expect([await onTimeOf(an), await onTimeOf(bao)]).toEqual(['0 of 10', '8 of 8']);
  expect([await points(an), await points(bao)]).toEqual([[0], [10]]);
});

it('counts a miss in each week that carries a task, and half of its hours in the end', async () => {
  const slow = await task(lead, an, 8, FRI);
  for (const week of [0, 1]) {
    on(7 * week + FRI);
    await dataOf(closeWeek(lead, {}, week));
  }
  on(14);
  await complete(an, slow);
  await post(3);
  expect((await history(an)).map(({ base, working }) => [base, working.due_hours])).toEqual([
    [4, 0],
    [0, 8],
    [0, 8],
  ]);
});

it('lets completed work follow its assignees and estimate until it is posted, and then nothing', async () => {
  const [done, missed] = [await task(lead, an, 8, FRI, DONE), await task(lead, an, 5, TUE)];
  const early = await task(lead, an, 3, 7 + TUE, DONE);
  on(7);
  await editTask(lead, done, { member_ids: [an.id, bao.id], estimate_hour: 12 });
  await post();
  const weeks = async () => {
    const views = [
      await dataOf(an.get('/v1/leaderboard/players', { period: 'WEEK', date: day(MON) })),
    ];
    for (const who of [an, bao]) {
      views.push(await report(who), await history(who));
      for (const figure of ['planned', 'completed', 'due'])
        views.push(await scene.records(who, figure));
    }
    return views;
  };
  const posted = await weeks();
  expect([await points(an), await points(bao)]).toEqual([[9], [6]]);

  await editTask(lead, missed, { member_ids: [bao.id], name: 'Renamed', week_time_id: day(7) });
  await editTask(lead, early, { member_ids: [bao.id], estimate_hour: 30 });
  await remove(lead, TASKS, done);
  await editProject(lead, project, { name: 'Renamed', prefix: 'NEWCODE' });
  expect(await weeks()).toEqual(posted);
  expect([await onTimeOf(an, 1), await onTimeOf(bao, 1)]).toEqual(['3 of 3', '0 of 0']);
  await remove(studio.admin, PROJECTS, project);
  expect(await weeks()).toEqual(posted);
  const ofProject = { figure: 'due', week_time_id: day(MON), project_id: project.id };
  expect(await dataOf(an.get('/v1/reports/records', ofProject))).toHaveLength(2);
  await expect(studio.sql('DELETE FROM posted_lines')).rejects.toThrow('append-only');
});
