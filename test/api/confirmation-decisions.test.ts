import { formatDay } from '../../server/contract/dates';
import { dataOf } from '../support/caller';
import { editProject, editTask } from '../support/factories';
import { addLedTeam } from '../support/performance';
import { FRI, MON, SAT, THU, TUE, usePointWeeks, WED } from '../support/point-weeks';
import { awaiting, confirmAll, confirming, seen } from '../support/points';
import { refusalOf } from '../support/work';

const scene = usePointWeeks();
const { studio, on, day, post, task, closeWeek, points, report } = scene;
const DONE = { status: 'COMPLETED' };
let admin, lead, an, bao, project;
beforeAll(() => studio.addWorker());
beforeEach(() => {
  ({ lead, an, bao, project } = scene);
  ({ admin } = studio);
});

const awaitingHere = (by, query = {}) => awaiting(by, { project_id: project.id, ...query });

/** Beside 16 h that are on time, 20 h that were due on a day and that An has moved. */
async function postponed(from: number, to: number) {
  await task(lead, an, 16, FRI, DONE);
  const moved = await task(lead, an, 20, from);
  await editTask(an, moved, { deadline: day(to) });
  return moved;
}

describe('a postponement of open work', () => {
  it('is listed when closing the week, which accepts it only by name', async () => {
    await postponed(FRI, 7 + TUE);
    on(FRI);
    await dataOf(closeWeek(lead));
    const listed = await awaitingHere(lead, { week_time_id: day(MON) });
    expect(listed).toMatchObject([{ postponed_deadline: day(FRI), completed_on: null }]);
    await dataOf(closeWeek(lead, { confirmations: seen(listed) }));
    await post();
    expect(await points(an)).toEqual([16]);
  });

  it('is accepted by a closing that carries it on, and the new deadline is then missed', async () => {
    const moved = await postponed(TUE, FRI);
    on(THU);
    await dataOf(closeWeek(lead, { confirmations: seen(await awaitingHere(lead)) }));
    await post();
    expect(await scene.records(an, 'due')).toContainEqual(
      expect.objectContaining({ id: moved.id, due_date: day(FRI) }),
    );
  });

  it('is not decided unseen when it changes after the lead has looked', async () => {
    const moved = await postponed(FRI, SAT);
    const listed = seen(await awaitingHere(lead));
    for (const deadline of [day(90), null]) {
      await editTask(an, moved, { deadline });
      for (const action of ['confirm', 'decline'])
        expect(await refusalOf(confirming(lead, listed, action), 409)).toMatch(/by now/);
      await closeWeek(lead, { confirmations: listed }).expect(409);
    }
    await confirming(lead, [{ record_id: moved.id, member_id: an.id, hours: 20 }]).expect(409);
    await post();
    expect(await points(an)).toEqual([12.8]);
  });

  it('is refused with the remedy once its week is posted', async () => {
    await postponed(FRI, 7 + TUE);
    const listed = seen(await awaitingHere(lead));
    await post();
    expect(await refusalOf(confirming(lead, listed), 409)).toMatch(/is posted.*an adjustment/);
  });

  it('leaves each deadline that was waived in the log', async () => {
    const moved = await postponed(TUE, THU);
    on(WED);
    await editTask(an, moved, { deadline: day(SAT) });
    await confirmAll(lead, moved);
    await studio.settled();
    const [{ changes }] = await dataOf(admin.get('/v1/activity-logs', { kind: 'points' }));
    const { after } = changes.find(({ label }) => label === 'Waived deadlines');
    expect(after).toBe(
      [TUE, THU]
        .map((due) => `${moved.prefix_code}: ${formatDay(day(due))} → ${formatDay(day(SAT))}`)
        .join(', '),
    );
  });
});

describe('a confirmation', () => {
  it('is taken back by a decline', async () => {
    const items = seen(await confirmAll(lead, await task(an, an, 99, FRI, DONE)));
    await confirming(admin, items, 'decline').expect(200);
    expect(await dataOf(confirming(lead, items, 'decline'))).toEqual([]);
    await post();
    expect([await awaitingHere(lead), await points(an)]).toEqual([[], [0]]);
  });

  it('is undone to just what waited before: hours, a portion and a deadline', async () => {
    await postponed(FRI, 7 + TUE);
    await editTask(an, await task(lead, an, 2, FRI), { estimate_hour: 9, ...DONE });
    await editTask(an, await task(lead, [an, bao], 8), { member_ids: [an.id], ...DONE });
    const before = await awaitingHere(lead);
    expect(before).toHaveLength(3);
    await dataOf(confirming(lead, seen(before)));
    expect(await dataOf(confirming(bao, seen(before), 'take-back'))).toEqual([]);
    await confirming(an, seen(before), 'take-back').expect(409);
    expect(await dataOf(confirming(lead, seen(before), 'take-back'))).toEqual(before);
    expect(await dataOf(confirming(lead, seen(before), 'take-back'))).toEqual([]);
    expect(await awaitingHere(lead)).toEqual(before);
  });

  it('stands when a later raise is declined, or someone else has set the estimate since', async () => {
    const [raised, set] = [await task(an, an, 8, FRI, DONE), await task(an, an, 30, FRI, DONE)];
    await confirmAll(lead, raised);
    await editTask(an, raised, { estimate_hour: 20 });
    await confirmAll(lead, raised, 'decline');
    const items = seen(await confirmAll(lead, set));
    await editTask(lead, set, { estimate_hour: 3 });
    expect(await refusalOf(confirming(lead, items, 'decline'), 409)).toMatch(/has changed since/);
    expect(await report(an)).toMatchObject({ completed_hours: 23, unconfirmed_hours: 12 });
  });

  it('is final once its week is posted, and the refusal gives the remedy', async () => {
    const [early, late] = [await task(an, an, 3, FRI, DONE), await task(an, an, 4, FRI, DONE)];
    const confirmed = [
      await confirmAll(lead, early),
      await confirmAll(lead, await postponed(FRI, 7 + TUE)),
    ];
    await post();
    confirmed.push(await confirmAll(lead, late));
    for (const shares of confirmed)
      for (const action of ['decline', 'take-back'])
        expect(await refusalOf(confirming(lead, seen(shares), action), 409)).toMatch(
          /its week is posted.*an adjustment/,
        );
    expect(await points(an)).toEqual([4, 19]);
  });
});

it('lists shares by member with their capacity, and for an exec first what no lead can confirm', async () => {
  for (const who of [bao, lead, an, bao]) await task(who, who, 1, FRI, DONE);
  const listed = async () =>
    (await awaitingHere(admin)).map(({ member, needs_exec }) => `${member.name} ${needs_exec}`);
  expect(await listed()).toEqual(['Lead true', 'An false', 'Bao false', 'Bao false']);
  expect((await awaitingHere(lead))[0]).toMatchObject({
    project_name: project.name,
    week_time_id: day(MON),
    capacity: 40,
  });

  await addLedTeam(admin, await scene.addPerson({}), [lead]);
  expect((await listed()).at(-1)).toBe('Lead false');
  await editProject(lead, project, { visibility: 'PRIVATE' });
  expect((await listed())[0]).toBe('Lead true');
});
