import { Caller, dataOf } from './caller';

export const TIME = '/v1/time-requests';
export const SHEETS = `${TIME}/export`;
export const HOLIDAYS = '/v1/holidays';
export const ADJUSTMENTS = '/v1/leave-adjustments';
export const BALANCES = '/v1/leave-balances';
export const LOCKS = '/v1/locked-months';
export const PAYMENTS = '/v1/payment-requests';
export const SETTINGS = '/v1/settings';
export const MEMBERS = '/v1/members';
export const TEAMS = '/v1/teams';

export const APPROVE = { status: 'APPROVED' };
export const REJECT = { status: 'REJECTED', rejected_reason: 'Not this time' };

const byHalves =
  (type: string) =>
  (date: string, time_range = 'FULL_DAY', fields = {}) => ({ type, date, time_range, ...fields });
export const dayOff = byHalves('DAY_OFF');
export const fullDays = (...dates: string[]) => dates.map((date) => dayOff(date));
export const wfh = byHalves('WFH');
export const timeOff = (date: string, from: string, to: string) => ({
  type: 'TIME_OFF',
  date,
  time_off: { from, to },
});
export const overtime = (date: string, ot_hours = 2) => ({ type: 'OT', date, ot_hours });

/** As HR enters it for someone else. */
export const onBehalfOf = ({ id }, fields) => ({ ...fields, member_id: id });

export const ask = (by: Caller, fields) => dataOf(by.post(TIME, fields));
export const askAll = (by: Caller, items) => dataOf(by.post(`${TIME}/bulk-create`, { items }));
export const decideAll = (by: Caller, requests, decision = APPROVE) =>
  dataOf(by.put(`${TIME}/bulk-update`, { items: requests.map(({ id }) => ({ id, ...decision })) }));

export const deleteAll = (by: Caller, requests) =>
  by.post(`${TIME}/bulk-delete`, { items: requests.map(({ id }) => ({ id })) });

/** Enters them for someone, and approves those that need it. */
export async function grant(hr: Caller, person, items) {
  const requests = await askAll(
    hr,
    items.map((item) => onBehalfOf(person, item)),
  );
  const pending = requests.filter(({ status }) => status === 'PENDING');
  if (pending.length > 0) await decideAll(hr, pending);
  return requests;
}

export const requestsOf = (by: Caller) =>
  dataOf(by.get(TIME, { member_id: by.id, sort_by: 'date', limit: 1000 }));
export const billableDaysOf = async (by: Caller) =>
  (await requestsOf(by)).map(({ billable_days }) => billable_days);
export const balanceOf = (by: Caller, date?: string, query = {}) =>
  dataOf(by.get(`${TIME}/remaining-member-requests`, { date, ...query }));

export const addHoliday = (by: Caller, date: string, name = 'Holiday') =>
  dataOf(by.post(HOLIDAYS, { date, name }));
export const lockMonth = (by: Caller, month: string) => dataOf(by.post(LOCKS, { month }));
export const adjustmentFields = ({ id }, days = 1, year = 2026) => ({
  member_id: id,
  year,
  days,
  reason: 'Agreed',
});
export const adjust = (by: Caller, person, days?, year?) =>
  dataOf(by.post(ADJUSTMENTS, adjustmentFields(person, days, year)));
export const editSettings = (by: Caller, fields) => dataOf(by.put(SETTINGS, fields));

export const employmentPath = ({ id }) => `${MEMBERS}/${id}/employment`;
export const period = (start_date, end_date = null, fields = {}) => ({
  start_date,
  end_date,
  ...fields,
});
export const setPeriods = (by: Caller, person, ...items) =>
  dataOf(by.put(employmentPath(person), { items }));
export const leaveBalanceOf = (by: Caller, { id }, year?) =>
  dataOf(by.get(`${BALANCES}/${id}`, { year }));
export const leave = (leave_type: string, ...dates: string[]) =>
  dates.map((date) => dayOff(date, 'FULL_DAY', { leave_type }));

export const TAKE_BACK = { status: 'IN_PROGRESS', reason: 'The receipt says less' };
export const BANK = { name: 'NGUYEN VAN MINH', bank: 'Test Bank', account_number: '0071000123456' };
export const paymentFields = (fields = {}) => ({
  title: 'Trip',
  expenses: [
    { title: 'Train', cost: 700_000 },
    { title: 'Hotel', cost: 500_000 },
  ],
  advance: 0,
  payment_information: BANK,
  ...fields,
});
export const addPayment = (by: Caller, fields = {}) =>
  dataOf(by.post(PAYMENTS, paymentFields(fields)));

let daysTaken = 0;

/** For tests on the real clock: a date to come, in any time zone, that no earlier call has given. */
export const unusedDay = () =>
  new Date(Date.now() + (3 + daysTaken++) * 86_400_000).toISOString().slice(0, 10);
