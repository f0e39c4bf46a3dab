import {
  addHoliday,
  addPayment,
  adjustmentFields,
  APPROVE,
  ask,
  lockMonth,
  onBehalfOf,
  overtime,
  paymentFields,
  PAYMENTS,
  TAKE_BACK,
  unusedDay,
} from '../../support/requests';
import { edit } from '../../support/work';
import { RENAME } from './rules';

let feesTried = 0;
let yearsTaken = 0;
const unusedMonth = () => `${1901 + yearsTaken++}-01`;

const newOvertime = () => overtime(unusedDay());
const newHolidays = () => ({ body: { items: [{ date: unusedDay(), name: 'Holiday' }] } });
const ofMember =
  (body?) =>
  (_, { member }) => ({ id: member.id, body });
const aboutMember = (_, { member }) => ({ query: { member_id: member.id } });

/** Makes a row's request about a new record. */
const ofNew = (make) => (body?) => async (_, cast) => ({ id: (await make(cast)).id, body });
const ofRequest = ofNew(({ member }) => ask(member, newOvertime()));
const ofHoliday = ofNew(({ exec }) => addHoliday(exec, unusedDay()));
const ofLock = ofNew(({ exec }) => lockMonth(exec, unusedMonth()));
const ofPayment = ofNew(({ member }) => addPayment(member));
const ofApprovedPayment = ofNew(async ({ member, exec }) =>
  edit(exec, PAYMENTS, await addPayment(member), APPROVE),
);

export const REQUEST_ROWS = {
  'GET /v1/time-requests': ['noClients'],
  'GET /v1/time-requests/count': ['noClients'],
  'GET /v1/time-requests/remaining-member-requests': ['noClients'],
  "GET /v1/time-requests/remaining-member-requests, the member's": ['ownTime', aboutMember],
  'GET /v1/time-requests/leave-outlook': ['ownTime', aboutMember],
  'GET /v1/time-requests/overtime-outlook': [
    'ownTime',
    (_, { member }) => ({ query: { member_id: member.id, date: unusedDay(), ot_hours: 1 } }),
  ],
  'GET /v1/time-requests/queue': ['deciders'],
  'GET /v1/time-requests/ranges': ['noClients'],
  'POST /v1/time-requests/bulk-delete': [
    'ownTime',
    async (_, { member }) => ({ body: { items: [{ id: (await ask(member, newOvertime())).id }] } }),
  ],
  'GET /v1/time-requests/{id}': ['calendar', ofRequest()],
  'POST /v1/time-requests': ['noClients', () => ({ body: newOvertime() })],
  'POST /v1/time-requests, for the member': [
    'ownEntry',
    (_, { member }) => ({ body: onBehalfOf(member, newOvertime()) }),
  ],
  'POST /v1/time-requests/bulk-create': ['noClients', () => ({ body: { items: [newOvertime()] } })],
  'PUT /v1/time-requests/{id}': ['ownTime', ofRequest({ ot_hours: 3 })],
  'PUT /v1/time-requests/{id}, to decide': ['decideTime', ofRequest(APPROVE)],
  'PUT /v1/time-requests/bulk-update': [
    'decideTime',
    async (_, { member }) => {
      const { id } = await ask(member, newOvertime());
      return { body: { items: [{ id, ...APPROVE }] } };
    },
  ],
  'DELETE /v1/time-requests/{id}': ['ownTime', ofRequest()],

  'GET /v1/time-requests/summary': ['deciders'],
  'GET /v1/time-requests/summary/{id}': [
    'deciders',
    (_, { member }) => ({ id: member.id, query: { month: '2026-03' } }),
  ],
  'GET /v1/time-requests/summary-all': ['deciders'],
  'GET /v1/time-requests/day-off': ['deciders'],
  'GET /v1/time-requests/parking': ['deciders'],
  'GET /v1/time-requests/export': ['deciders', () => ({ query: { type: 'ot', month: '2026-03' } })],

  'GET /v1/holidays': ['noClients'],
  'POST /v1/holidays': ['deciders', () => ({ body: { date: unusedDay(), name: 'Holiday' } })],
  'GET /v1/holidays/of-country': ['deciders', () => ({ query: { country: 'US', year: 2027 } })],
  'POST /v1/holidays/bulk-create': ['deciders', newHolidays],
  'POST /v1/holidays/preview': ['deciders', newHolidays],
  'PUT /v1/holidays/{id}': ['deciders', ofHoliday(RENAME)],
  'DELETE /v1/holidays/{id}': ['deciders', ofHoliday()],

  'GET /v1/leave-adjustments': ['noClients'],
  "GET /v1/leave-adjustments, the member's": ['ownTime', aboutMember],
  'POST /v1/leave-adjustments': [
    'deciders',
    (_, { member }) => ({ body: adjustmentFields(member) }),
  ],

  'POST /v1/leave-adjustments/preview': [
    'deciders',
    (_, { member }) => ({ body: adjustmentFields(member) }),
  ],
  'GET /v1/leave-balances': ['noClients'],
  'GET /v1/leave-balances/export': ['deciders'],
  'GET /v1/leave-balances/{id}': ['ownTime', ofMember()],

  'GET /v1/members/{id}/employment': ['ownTime', ofMember()],
  'PUT /v1/members/{id}/employment': ['deciders', ofMember({ items: [{}] })],
  'POST /v1/members/{id}/employment/preview': ['deciders', ofMember({ items: [{}] })],
  'POST /v1/members/{id}/preview': ['deciders', ofMember({ has_parking: true })],
  'POST /v1/members/{id}/preview, of a deactivation': ['admin', ofMember({ status: 'Inactive' })],
  'GET /v1/settings/history': ['noClients'],
  'PUT /v1/settings, the terms': [
    'deciders',
    () => ({ body: { parking_fee: 6000 + feesTried++ } }),
  ],
  'POST /v1/settings/preview': ['deciders', () => ({ body: { parking_fee: 1 } })],

  'GET /v1/locked-months': ['noClients'],
  'POST /v1/locked-months': ['deciders', () => ({ body: { month: unusedMonth() } })],
  'DELETE /v1/locked-months/{id}': ['deciders', ofLock()],

  'GET /v1/payment-requests': ['noClients'],
  'GET /v1/payment-requests/export': ['deciders'],
  'GET /v1/payment-requests/totals': ['deciders'],
  'GET /v1/payment-requests/{id}': ['seePayment', ofPayment()],
  'POST /v1/payment-requests': ['noClients', () => ({ body: paymentFields() })],
  'PUT /v1/payment-requests/{id}': ['ownPayment', ofPayment({ title: 'Renamed' })],
  'PUT /v1/payment-requests/{id}, to decide': ['decidePay', ofPayment(APPROVE)],
  'PUT /v1/payment-requests/{id}, to mark as paid': [
    'decidePay',
    ofApprovedPayment({ paid_at: '2026-03-02' }),
  ],
  'PUT /v1/payment-requests/{id}, to take back': ['decidePay', ofApprovedPayment(TAKE_BACK)],
  'DELETE /v1/payment-requests/{id}': ['ownPayment', ofPayment()],
};
