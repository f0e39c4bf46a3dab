import { monthOf } from '../../server/contract/dates';
import { dataOf } from '../support/caller';
import { addProject, PROJECTS } from '../support/factories';
import { FRI, MON, usePointWeeks } from '../support/point-weeks';
import { approveBonus, BONUSES, confirmAll, POINTS } from '../support/points';
import { MEMBERS } from '../support/requests';
import { edit, refusalOf, remove } from '../support/work';

// The studio's one admin is also its only exec.

const scene = usePointWeeks();
const { studio, day, post, task } = scene;
const DONE = { status: 'COMPLETED' };
let admin, lead, an, bao;
beforeEach(() => {
  ({ lead, an, bao } = scene);
  ({ admin } = studio);
});

const propose = () => dataOf(admin.post(BONUSES, { month: monthOf(day(MON)), pool: 1000 }));
const setShare = ({ id }, who, amount) =>
  dataOf(admin.post(`${BONUSES}/${id}/adjust`, { member_id: who.id, amount, reason: 'R' }));
const refusal = ({ id }) => refusalOf(admin.post(`${BONUSES}/${id}/approve`), 409);
const amountsIn = ({ shares }) =>
  [admin, an, bao].map((who) => shares.find(({ id }) => id === who.id)?.amount);

/** A posted month in which the admin has 10% of the points. */
async function earn() {
  await task(lead, an, 30, FRI, DONE);
  await task(lead, bao, 6, FRI, DONE);
  await post(6);
  const other = await scene.addPerson({ permissions: ['Member', 'Admin'] });
  await dataOf(
    other.post(POINTS, { member_id: admin.id, points: 4, reason: 'R', week_time_id: day(MON) }),
  );
  return { demoteOther: () => edit(admin, MEMBERS, other, { permissions: ['Member'] }) };
}

describe('its author', () => {
  it('cannot approve what was left for a second person, but can propose afresh once they are gone', async () => {
    const { demoteOther } = await earn();
    const bonus = await propose();
    await setShare(bonus, an, 0);
    await demoteOther();
    expect(await refusal(bonus)).toMatch(/There was another admin or an exec/);
    await setShare(bonus, bao, 0);
    expect(await refusal(bonus)).toMatch(/There was another admin or an exec/);

    expect(amountsIn(await propose())).toEqual([100, 750, 150]);
    expect(await approveBonus(admin, bonus)).toMatchObject({ is_self_approved: true });
  });

  it('gains nothing from lowering the shares of others', async () => {
    await (await earn()).demoteOther();
    const bonus = await propose();
    expect(amountsIn(await setShare(bonus, an, 0))).toEqual([100, 0, 900]);
    await setShare(bonus, bao, 0);
    expect(await refusal(bonus)).toMatch(/at most 100đ for yourself/);
    await setShare(bonus, bao, 900);
    expect(amountsIn(await approveBonus(admin, bonus))).toEqual([100, 0, 900]);
  });

  it('gains nothing from lowering their points', async () => {
    await (await earn()).demoteOther();
    await dataOf(
      admin.post(POINTS, { member_id: an.id, points: -30, reason: 'R', week_time_id: day(MON) }),
    );
    expect(amountsIn(await approveBonus(admin, await propose()))).toEqual([100, undefined, 900]);
  });
});

describe("the month's unconfirmed hours", () => {
  it('hold up the approval until they are confirmed or declined', async () => {
    const [fair, madeUp] = [await task(an, an, 30, FRI, DONE), await task(bao, bao, 99, FRI, DONE)];
    await task(lead, bao, 10, FRI, DONE);
    await post(6);
    await task(an, an, 5, undefined, DONE);
    await post(7);
    const bonus = await propose();
    expect(bonus.awaiting).toMatchObject([
      { member: { id: an.id }, shares: 1, hours: 30 },
      { member: { id: bao.id }, shares: 1, hours: 99 },
    ]);
    expect(await refusal(bonus)).toMatch(/^129 hours of .* first: An \(30h\), Bao \(99h\)$/);
    await confirmAll(lead, madeUp, 'decline');
    await confirmAll(lead, fair);
    expect(await refusal(bonus)).toMatch(/points have changed/);
    expect(amountsIn(await approveBonus(admin, await propose()))).toEqual([undefined, 750, 250]);
    await post(12);
  });

  it('do not where nobody can confirm them', async () => {
    const addOwn = async (who) => {
      const own = await addProject(who, { management_type: 'TASK' });
      await task(who, who, 8, FRI, { ...DONE, project_id: own.id });
      return own;
    };
    await addOwn(admin);
    const deleted = await addOwn(lead);
    await task(lead, an, 1, FRI, DONE);
    await post(6);
    expect((await propose()).awaiting).toMatchObject([{ member: { id: lead.id } }]);
    await remove(admin, PROJECTS, deleted);
    await approveBonus(admin, await propose());
  });
});
