import { WEEK } from '../../support/factories';
import { unusedMonday } from '../../support/hours';
import { APPROVE } from '../../support/requests';
import { inProject, naming, of, sending } from './rules';

const entryIn = ({ id }) => ({ project_id: id, date: unusedMonday(), hours: 1 });
const TERMS = { currency: 'VND', method: 'HOURLY', rate: 5, effective_from: WEEK };

export const BILLING_ROWS = {
  'GET /v1/time-entries': ['readPlan', inProject],
  'GET /v1/time-entries/{id}': ['seeHours', of('timeEntry')],
  'GET /v1/time-entries/worked': ['readPlan', naming('record_id', 'task')],
  'POST /v1/time-entries': ['logHours', sending('project', entryIn)],
  'POST /v1/time-entries/fill': [
    'logHours',
    sending('project', (project) => ({ items: [entryIn(project)] })),
  ],
  'PUT /v1/time-entries/day': ['logHours', sending('project', entryIn)],
  'PUT /v1/time-entries/{id}': ['ownHours', of('timeEntry', { hours: 2, note: 'More' })],
  'DELETE /v1/time-entries/{id}': ['ownHours', of('timeEntry')],

  'GET /v1/timesheets': ['readPlan', inProject],
  'GET /v1/timesheets/week': ['noClients'],
  'GET /v1/timesheets/due': ['noClients'],
  'GET /v1/timesheets/{id}': ['seeHours', of('timesheet')],
  'POST /v1/timesheets/submit': [
    'ownWeek',
    sending('timeEntry', ({ date }) => ({ week_time_id: date })),
  ],
  'PUT /v1/timesheets/{id}': ['decideHours', of('timesheet', APPROVE)],

  'GET /v1/timers': ['noClients'],
  'POST /v1/timers': ['logHours', sending('project', ({ id }) => ({ project_id: id }))],
  'POST /v1/timers/{id}/stop': ['ownTimer', of('timer', { hours: 1 })],
  'DELETE /v1/timers/{id}': ['ownTimer', of('timer')],

  'GET /v1/cost-rates': ['finance'],
  'GET /v1/cost-rates/by-member': ['finance'],
  'GET /v1/cost-rates/preview': [
    'finance',
    (_, { member }) => ({ query: { member_id: member.id, effective_from: WEEK } }),
  ],
  'GET /v1/cost-rates/{id}': ['finance', of('costRate')],
  'POST /v1/cost-rates': [
    'finance',
    (_, { member }) => ({ body: { member_id: member.id, rate: 1, effective_from: WEEK } }),
  ],
  'PUT /v1/cost-rates/{id}': ['finance', of('costRate', { rate: 2 })],
  'DELETE /v1/cost-rates/{id}': ['finance', of('costRate')],

  'GET /v1/projects/{id}/billing': ['planners', of('billedProject')],
  'PUT /v1/projects/{id}/billing': ['planners', of('billedProject', TERMS)],
  'POST /v1/projects/{id}/billing/preview': ['planners', of('billedProject', TERMS)],
  'DELETE /v1/projects/{id}/billing': [
    'planners',
    of('billedProject', { effective_from: '2020-01-06' }),
  ],
  'GET /v1/projects/{id}/margin': ['planners', of('billedProject')],
  'GET /v1/margins': ['finance'],
  'GET /v1/utilisation': [
    'finance',
    () => ({ query: { start_month: '2025-01', end_month: '2025-12' } }),
  ],

  'GET /v1/statements': ['statements'],
  'GET /v1/statements/{id}': ['seeSent', of('statement')],
  'GET /v1/statements/{id}, a draft': ['seeDraft', of('draftStatement')],
  'GET /v1/statements/{id}/export': ['seeSent', of('statement')],
  'POST /v1/statements': [
    'planners',
    sending('billedProject', ({ id }) => ({ project_id: id, end_date: WEEK })),
  ],
  'PUT /v1/statements/{id}': ['editDraft', of('draftStatement', { status: 'SENT' })],
  'PUT /v1/statements/{id}, as paid': ['markPaid', of('statement', { status: 'PAID' })],
  'DELETE /v1/statements/{id}': ['editDraft', of('draftStatement')],
};
