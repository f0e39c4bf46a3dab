import { WEEK } from '../../support/factories';
import { AS_BUG, blockerFields } from '../../support/work';
import { inProject, naming, of, RENAME, sending } from './rules';

const RETITLE = { title: 'Renamed' };
const bugIn = ({ id, project_id }) => ({ project_id, feature_id: id, title: 'Bug' });

export const PROBLEM_ROWS = {
  'GET /v1/bugs': ['readers', inProject],
  'GET /v1/bugs/count': ['readers', inProject],
  'GET /v1/bugs/{id}': ['readers', of('bug')],
  'GET /v1/bugs/{id}/history': ['readers', of('bug')],
  'POST /v1/bugs': ['filers', sending('feature', bugIn)],
  'PUT /v1/bugs/{id}': ['workers', of('bug', RETITLE)],
  "PUT /v1/bugs/{id}, the Client's": ['filers', of('clientsBug', RETITLE)],
  'PUT /v1/bugs/update-many': [
    'workers',
    sending('bug', ({ id }) => ({ items: [{ id, ...RETITLE }] })),
  ],
  'DELETE /v1/bugs/{id}': ['workers', of('clientsBug')],
  'POST /v1/bugs/{id}/convert-to-task': [
    'workers',
    of('clientsBug', { week_time_id: WEEK, new_goal: { name: 'Fixes', type: 'GOAL' } }),
  ],
  'POST /v1/week-goal-tasks/{id}/convert-to-bug': ['workers', of('task', AS_BUG)],
  'GET /v1/records/{id}': ['readers', of('bug')],
  'GET /v1/records/{id}, an unshared deliverable': ['team', of('deliverable')],

  'GET /v1/features': ['readers', inProject],
  'GET /v1/features/{id}': ['readers', of('feature')],
  'POST /v1/features': [
    'workers',
    sending('project', ({ id }) => ({ project_id: id, name: crypto.randomUUID() })),
  ],
  'PUT /v1/features/{id}': ['workers', of('feature', { level: 2 })],
  'DELETE /v1/features/{id}': ['workers', of('feature')],

  'GET /v1/blockers': ['readers', inProject],
  'GET /v1/blockers/{id}': ['readers', of('blocker')],
  'GET /v1/blockers/{id}/history': ['readers', of('blocker')],
  'POST /v1/blockers': ['workers', sending('project', blockerFields)],
  'PUT /v1/blockers/{id}': ['workers', of('blocker', RENAME)],
  'DELETE /v1/blockers/{id}': ['workers', of('blocker')],

  'GET /v1/blocker-steps': ['readers', naming('blocker_id', 'blocker')],
  'GET /v1/blocker-steps/{id}': ['readers', of('step')],
  'POST /v1/blocker-steps': [
    'workers',
    sending('blocker', ({ id }) => ({ blocker_id: id, name: 'Step' })),
  ],
  'PUT /v1/blocker-steps/{id}': ['workers', of('step', RENAME)],
  'DELETE /v1/blocker-steps/{id}': ['workers', of('step')],
};
