import { dataOf } from '../support/caller';
import { editProject, editTask, TASKS } from '../support/factories';
import { importWork, sheet } from '../support/imports';
import { FRI, MON, THU, TUE, usePointWeeks, WED } from '../support/point-weeks';
import { POINTS } from '../support/points';
import { MEMBERS } from '../support/requests';
import { addProcess, tick } from '../support/schedules';
import { addBug, BUGS, edit, listIn } from '../support/work';

const scene = usePointWeeks();
const { studio, on, day, post, task, complete, points } = scene;
const DONE = { status: 'COMPLETED' };
let admin, lead, an, bao, project;
beforeEach(() => {
  ({ lead, an, bao, project } = scene);
  ({ admin } = studio);
});

/** Oldest first: the points of each entry, with its hours on time and due. */
async function weeksOf({ id }) {
  const entries = await dataOf(admin.get(POINTS, { member_id: id }));
  return entries
    .map(({ points, working }) => `${points} for ${working.on_time_hours} of ${working.due_hours}`)
    .reverse();
}

describe('a deadline that has passed when it is set binds nobody', () => {
  it('when it is mistyped and corrected, by a lead or a colleague', async () => {
    on(WED);
    const tasks = [];
    for (const by of [lead, bao]) {
      tasks.push(await task(lead, an, 4, FRI));
      for (const due of [TUE, FRI]) await editTask(by, tasks.at(-1), { deadline: day(due) });
    }
    for (const each of tasks) await complete(an, each);
    await post();
    expect(await weeksOf(an)).toEqual(['8 for 8 of 8']);
  });

  it('when work is created, imported, repeated or brought by a process too late', async () => {
    await task(lead, bao, 8, MON, { repeat_frequency: 'WEEKLY', ...DONE });
    await post();
    await addProcess(lead, project, [], {
      participants: [{ member_id: an.id, working_hours: 1 }],
      day_of_week: 2,
    });
    on(7 + THU);
    await tick(await studio.addWorker());
    await task(lead, an, 2, 7 + MON);
    await importWork(
      lead,
      project,
      sheet(
        'Key,Name,Assignee,Estimate,Status,Due date',
        `k,k,${an.member.email},4,To do,${day(-30)}`,
      ),
    );
    for (const each of await listIn(lead, TASKS, project)) await complete(lead, each);
    await editProject(lead, project, { status: 'COMPLETED' });
    await post(2);
    expect([await weeksOf(an), await weeksOf(bao)]).toEqual([
      ['7 for 0 of 0'],
      ['8 for 8 of 8', '8 for 0 of 0'],
    ]);
  });
});

describe("one's own deadline", () => {
  it('adds no hours on time if it is set on the day of completion, whoever changes it afterwards', async () => {
    const [undated] = [await task(lead, an, 16), await task(lead, an, 4, THU)];
    on(FRI);
    await editTask(an, undated, { deadline: day(FRI), ...DONE });
    await editTask(bao, undated, { deadline: day(7) });
    await post();
    expect(await weeksOf(an)).toEqual(['12.8 for 0 of 4']);
  });

  it('counts in the week of completion, so it builds a streak but makes no idle week good', async () => {
    for (const week of [0, 1, 2]) {
      const own = await editTask(an, await task(lead, an, 1), { deadline: day(7 * week + FRI) });
      on(TUE);
      await complete(an, own);
      on(MON);
    }
    await post(3);
    const planned = await editTask(an, await task(lead, an, 10), { deadline: day(21 + FRI) });
    on(21 + FRI);
    await complete(an, planned);
    await post(4);
    expect(await weeksOf(an)).toEqual(['3 for 3 of 3', '13 for 10 of 10']);
  });
});

describe('a bug', () => {
  const dueWednesday = (who) =>
    addBug(lead, project, {
      member_id: who.id,
      estimate_hour: 8,
      status: 'TO_DO',
      deadline: day(WED),
    });

  it('is not due on the day that it was filed into the backlog, though it is triaged that day', async () => {
    const bugs = [
      await addBug(lead, project, { member_id: an.id, estimate_hour: 2 }),
      await addBug(lead, project, { estimate_hour: 4 }),
    ];
    for (const bug of bugs)
      for (const fields of [{ status: 'TO_DO' }, { member_id: an.id }])
        await edit(lead, BUGS, bug, fields);
    on(WED);
    for (const bug of bugs) await edit(an, BUGS, bug, { status: 'RESOLVED' });
    await post();
    expect(await weeksOf(an)).toEqual(['6 for 0 of 0']);
  });

  it.each([
    [THU, ['8 for 8 of 8'], ['3.2 for 0 of 8']],
    [7, ['8 for 0 of 0'], ['3.2 for 0 of 8']],
  ])(
    'is on time if it was ready to test in time and passes its retest on day %s',
    async (retest, ...weeks) => {
      const [passed, failed] = [await dueWednesday(an), await dueWednesday(bao)];
      on(TUE);
      for (const bug of [passed, failed]) await edit(lead, BUGS, bug, { status: 'STAGING' });
      await (retest < 7 ? on(retest) : post());
      await edit(lead, BUGS, failed, { status: 'IN_PROGRESS' });
      for (const bug of [passed, failed])
        for (const status of ['PRODUCTION', 'RESOLVED']) await edit(lead, BUGS, bug, { status });
      await post(2);
      expect([await weeksOf(an), await weeksOf(bao)]).toEqual(weeks);
    },
  );
});

it('keeps the first completion of work that is unticked and ticked again on one day', async () => {
  const [slip, reopened] = [
    await task(lead, an, 8, TUE, DONE),
    await task(lead, bao, 8, TUE, DONE),
  ];
  on(THU);
  for (const each of [slip, reopened]) await editTask(an, each, { status: 'TO_DO' });
  await complete(an, slip);
  on(FRI);
  await complete(bao, reopened);
  await post();
  expect([await weeksOf(an), await weeksOf(bao)]).toEqual([['8 for 8 of 8'], ['3.2 for 0 of 8']]);
});

describe('employment', () => {
  const employ = ({ id }, ...items) => dataOf(admin.put(`${MEMBERS}/${id}/employment`, { items }));

  it("drops what was due after a last day that is entered late, and lets an admin adjust the leaver's week", async () => {
    await task(lead, an, 16, TUE, DONE);
    await task(lead, an, 4, MON);
    await task(lead, an, 20, THU);
    on(FRI);
    await dataOf(
      admin.post(`${MEMBERS}/${an.id}/offboard`, { successor_id: bao.id, last_day: day(TUE) }),
    );
    await post();
    expect(await weeksOf(an)).toEqual(['16 for 16 of 20']);
    await dataOf(
      admin.post(POINTS, {
        member_id: an.id,
        points: 2,
        reason: 'Hand-over',
        week_time_id: day(MON),
      }),
    );
    const totals = await dataOf(admin.get(`${POINTS}/totals`, { name: 'An', limit: 100 }));
    expect(totals.find(({ id }) => id === an.id).points).toBe(18);
  });

  it('posts nothing for a week outside it, and no lateness from before the first day', async () => {
    const early = await task(lead, an, 8, FRI);
    await task(lead, bao, 8, 7 + FRI, DONE);
    await employ(an, { start_date: day(7), end_date: null });
    await employ(bao, { start_date: null, end_date: day(FRI) });
    await post();
    await complete(an, early);
    await post(2);
    expect([await weeksOf(an), await weeksOf(bao)]).toEqual([['8 for 0 of 0'], ['8 for 0 of 0']]);
  });

  it('keeps a streak through a week with no hours to work', async () => {
    await task(lead, an, 10, FRI, DONE);
    await task(lead, an, 10, 7 + TUE);
    await employ(
      an,
      { start_date: null, end_date: day(6) },
      { start_date: day(7), end_date: day(7 + THU), work_days: [5], work_hours: 8 },
      { start_date: day(14), end_date: null },
    );
    await post(2);
    await task(lead, an, 10, 14 + FRI, DONE);
    await post(3);
    expect(await points(an)).toEqual([13, 0, 10]);
  });
});
