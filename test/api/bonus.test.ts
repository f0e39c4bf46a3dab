import { dataOf } from '../support/caller';
import { addPerson, invite } from '../support/factories';
import { sheetAt } from '../support/office';
import { postWeeks } from '../support/point-weeks';
import { addBonus, approveBonus, BONUSES, POINTS } from '../support/points';
import { MEMBERS } from '../support/requests';
import { useStudio } from '../support/studio';
import { edit, NOTIFICATIONS, refusalOf } from '../support/work';

const studio = useStudio();
let admin, an;
beforeAll(async () => {
  ({ admin } = studio);
  an = await addPerson(admin, { name: 'An' });
  await studio.sql("UPDATE sessions SET expires_at = '2200-01-01'");
  await studio.addWorker();
});

const act = (by, { id }, action, body = {}) => by.post(`${BONUSES}/${id}/${action}`, body);

// The studio has one admin at first, and gains others in order.

it('lets no admin adjust their own points or share', async () => {
  const bonus = await addBonus(admin, an);
  await studio.settled();
  const before = await studio.fingerprint();
  const own = { member_id: admin.id, reason: 'Well deserved' };
  expect(await refusalOf(admin.post(POINTS, { ...own, points: 500 }), 409)).toBe(
    'Nobody adjusts their own points',
  );
  for (const amount of [900, null])
    expect(await refusalOf(act(admin, bonus, 'adjust', { ...own, amount }), 409)).toBe(
      'Nobody adjusts their own share',
    );
  expect(await studio.fingerprint()).toEqual(before);
});

it('has its author approve where no second person can, and says so', async () => {
  await invite(admin, { permissions: ['Member', 'Admin'] });
  const bonus = await addBonus(admin, an);
  expect(bonus).toMatchObject({ needs_second_person: false, changed_by: { id: admin.id } });
  expect(await approveBonus(admin, bonus)).toMatchObject({ is_self_approved: true });
  expect(await dataOf(an.get(`${BONUSES}/me`))).toMatchObject([{ is_self_approved: true }]);
});

it("waits until the month's last week is posted", async () => {
  studio.setClock('2027-04-01T10:00+07:00');
  await postWeeks(studio, '2027-04-01');
  await dataOf(admin.post(POINTS, { member_id: an.id, points: 1, reason: 'R' }));
  const bonus = await dataOf(admin.post(BONUSES, { month: '2027-03', pool: 100 }));
  studio.setClock('2027-04-05T10:00+07:00');
  expect(await refusalOf(act(admin, bonus, 'approve'), 409)).toBe(
    'The last week of March 2027 has yet to be posted',
  );
  await postWeeks(studio, '2027-04-05');
  await approveBonus(admin, bonus);
});

it('needs an admin or an exec other than the last to change it', async () => {
  const exec = await addPerson(admin, { roleCode: 'COO' });
  const second = await addPerson(admin, { permissions: ['Member', 'Admin'] });
  const [first, other] = [await addBonus(admin, an), await addBonus(admin, an)];
  expect(await refusalOf(act(admin, first, 'approve'), 409)).toMatch(/another admin or an exec/);
  expect(await approveBonus(exec, first)).toMatchObject({ is_self_approved: false });

  await dataOf(act(second, other, 'adjust', { member_id: admin.id, amount: 10, reason: 'R' }));
  await act(second, other, 'approve').expect(409);
  await approveBonus(admin, other);
  await studio.settled();
  expect((await dataOf(exec.get(NOTIFICATIONS)))[0].content).toMatch(/proposed the bonus for/);
});

it('keeps the names and codes with which it was approved', async () => {
  const exec = await addPerson(admin, { roleCode: 'COO' });
  await edit(admin, MEMBERS, an, { employee_code: 'E1' });
  const bonus = await approveBonus(exec, await addBonus(admin, an));
  const { rows } = await sheetAt(exec, `${BONUSES}/${bonus.id}/export`);
  await edit(admin, MEMBERS, an, { name: 'Renamed', employee_code: 'E2' });
  expect(await dataOf(exec.get(BONUSES, { month: bonus.month }))).toMatchObject([
    { shares: [{ name: 'An', employee_code: 'E1' }] },
  ]);
  expect((await sheetAt(exec, `${BONUSES}/${bonus.id}/export`)).rows).toEqual(rows);
});
