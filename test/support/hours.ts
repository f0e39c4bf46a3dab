import { mondayOf, shiftWeek } from '../../server/contract/dates';
import { type Caller, dataOf } from './caller';
import { addPayment, APPROVE, PAYMENTS } from './requests';
import { edit } from './work';

export const ENTRIES = '/v1/time-entries';
export const TIMESHEETS = '/v1/timesheets';
export const TIMERS = '/v1/timers';
export const COST_RATES = '/v1/cost-rates';
export const STATEMENTS = '/v1/statements';

export const SEND_BACK = { status: 'REJECTED', reason: 'Check Tuesday' };

let weeksTaken = 0;

/** A Monday in the past that no earlier call has given. */
export const unusedMonday = () => shiftWeek('2025-12-29', -weeksTaken++);

export const logging = (by: Caller, project, date: string, hours, fields = {}) =>
  by.post(ENTRIES, { project_id: project.id, date, hours, ...fields });
export const log = (...args: Parameters<typeof logging>) => dataOf(logging(...args));

export const submitting = (by: Caller, day: string) =>
  by.post(`${TIMESHEETS}/submit`, { week_time_id: mondayOf(day) });
export const submit = (by: Caller, day: string) => dataOf(submitting(by, day));

export const deciding = (by: Caller, { id }, decision: object = APPROVE) =>
  by.put(`${TIMESHEETS}/${id}`, decision);
export const decide = (...args: Parameters<typeof deciding>) => dataOf(deciding(...args));

/** Logs these hours by date, submits their weeks, and has the lead approve them. Gives the sheets. */
export async function work(
  lead: Caller,
  by: Caller,
  project,
  hoursByDate: Record<string, number>,
  fields = {},
) {
  const weeks = new Set(Object.keys(hoursByDate).map(mondayOf));
  for (const [date, hours] of Object.entries(hoursByDate))
    await log(by, project, date, hours, fields);
  const sheets = [];
  for (const week of weeks)
    sheets.push(
      await decide(
        lead,
        (await submit(by, week)).find(({ project_id }) => project_id === project.id),
      ),
    );
  return sheets;
}

export const ownWeek = (by: Caller, week_time_id: string) =>
  dataOf(by.get(`${TIMESHEETS}/week`, { week_time_id }));

export const costing = (by: Caller, { id }, rate: number, effective_from = '2020-01-01') =>
  by.post(COST_RATES, { member_id: id, rate, effective_from });
export const setCost = (...args: Parameters<typeof costing>) => dataOf(costing(...args));

export const billingPath = ({ id }) => `/v1/projects/${id}/billing`;
export const billing = (by: Caller, project, fields = {}) =>
  by.put(billingPath(project), {
    currency: 'VND',
    method: 'HOURLY',
    rate: 1_000_000,
    effective_from: '2020-01-06',
    ...fields,
  });
export const setBilling = (...args: Parameters<typeof billing>) => dataOf(billing(...args));

export const drafting = (by: Caller, project, end_date: string, fields = {}) =>
  by.post(STATEMENTS, { project_id: project.id, end_date, ...fields });
export const draft = (...args: Parameters<typeof drafting>) => dataOf(drafting(...args));

export const marking = (by: Caller, { id }, status: string, fields = {}) =>
  by.put(`${STATEMENTS}/${id}`, { status, ...fields });
export const mark = (...args: Parameters<typeof marking>) => dataOf(marking(...args));

export const bill = async (by: Caller, project, end_date: string, fields = {}) =>
  mark(by, await draft(by, project, end_date, fields), 'SENT');

export const marginOf = (by: Caller, { id }, range = {}) =>
  dataOf(by.get(`/v1/projects/${id}/margin`, range));
export const creditsOf = (by: Caller, { id }) => dataOf(by.get(`/v1/projects/${id}/credits`));

/** An approved request with one expense of the project. */
export async function spend(decider: Caller, by: Caller, project, cost: number, fields = {}) {
  const expenses = [
    { title: 'Licence', cost, project_id: project.id, is_billable: true, ...fields },
  ];
  return edit(decider, PAYMENTS, await addPayment(by, { expenses }), APPROVE);
}
