import { mondayOf, shiftMonth } from '../../server/contract/dates';
import { type Caller, dataOf } from './caller';
import { addTask, invite } from './factories';

export const BONUSES = '/v1/member-bonuses';
export const POINTS = '/v1/member-points';
export const UNCONFIRMED = '/v1/unconfirmed-hours';

let monthsBack = 0;

/** For a month of its own, in which one person has points. */
export async function addBonus(admin: Caller, person?) {
  const month = shiftMonth('2020-01', -monthsBack++);
  const week_time_id = mondayOf(`${month}-15`);
  const { id: member_id } = person ?? (await invite(admin));
  await dataOf(admin.post(POINTS, { member_id, points: 1, reason: 'R', week_time_id }));
  return dataOf(admin.post(BONUSES, { month, pool: 1000 }));
}

export const approveBonus = (by: Caller, { id }) => dataOf(by.post(`${BONUSES}/${id}/approve`));

export const awaiting = (by: Caller, query = {}) =>
  dataOf(by.get(UNCONFIRMED, { limit: 1000, ...query }));

export const seen = (shares) =>
  shares.map(({ record_id, member, hours, postponed_deadline, deadline }) => ({
    record_id,
    member_id: member.id,
    hours,
    postponed_deadline,
    deadline,
  }));

export const confirming = (by: Caller, items, action = 'confirm') =>
  by.post(`${UNCONFIRMED}/${action}`, { items });

export const confirmAll = async (by: Caller, record, action?) =>
  dataOf(confirming(by, seen(await awaiting(by, { record_id: record.id })), action));

/** Completed work that its assignee estimated, as an item to confirm. */
export async function addUnconfirmed(member: Caller, goal) {
  const fields = { member_ids: [member.id], estimate_hour: 2, status: 'COMPLETED' };
  return { record_id: (await addTask(member, goal, fields)).id, member_id: member.id, hours: 2 };
}
