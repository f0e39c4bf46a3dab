import { mondayOf, shiftMonth } from '../../server/contract/dates';
import { type Caller, dataOf } from './caller';

let monthsBack = 0;

/** For a month of its own, in which the admin has points. */
async function bonusFields(admin: Caller, person = admin) {
  const month = shiftMonth('2020-01', -monthsBack++);
  const week_time_id = mondayOf(`${month}-15`);
  await dataOf(
    admin.post('/v1/member-points', { member_id: person.id, points: 1, reason: 'R', week_time_id }),
  );
  return { month, pool: 1000 };
}

export const addBonus = async (admin: Caller, person = admin) =>
  dataOf(admin.post('/v1/member-bonuses', await bonusFields(admin, person)));

export const approveBonus = (admin: Caller, { id }) =>
  dataOf(admin.post(`/v1/member-bonuses/${id}/approve`));
