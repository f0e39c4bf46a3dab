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

let yearsTaken = 0;
const unusedMonth = () => `${1901 + yearsTaken++}-01`;

const newOvertime = () => overtime(unusedDay());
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
  'GET /v1/time-requests/summary-all': ['deciders'],
  'GET /v1/time-requests/day-off': ['deciders'],
  'GET /v1/time-requests/parking': ['deciders'],
  'GET /v1/time-requests/export': ['deciders', () => ({ query: { type: 'ot', month: '2026-03' } })],

  'GET /v1/holidays': ['noClients'],
  'POST /v1/holidays': ['deciders', () => ({ body: { date: unusedDay(), name: 'Holiday' } })],
  'PUT /v1/holidays/{id}': ['deciders', ofHoliday(RENAME)],
  'DELETE /v1/holidays/{id}': ['deciders', ofHoliday()],

  'GET /v1/leave-adjustments': ['noClients'],
  "GET /v1/leave-adjustments, the member's": ['ownTime', aboutMember],
  'POST /v1/leave-adjustments': [
    'deciders',
    (_, { member }) => ({ body: adjustmentFields(member) }),
  ],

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
