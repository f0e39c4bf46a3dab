import { goalFields, NEXT_WEEK, taskFields, WEEK } from '../../support/factories';
import { milestoneFields } from '../../support/work';
import { inProject, of, RENAME, sending } from './rules';

export const PLANNING_ROWS = {
  'GET /v1/week-times': ['signedIn'],
  'GET /v1/week-times/specific': ['signedIn'],
  'GET /v1/week-times/{id}': ['signedIn', () => ({ id: WEEK })],

  'GET /v1/project-roles': ['signedIn'],
  'GET /v1/projects': ['signedIn'],
  'GET /v1/projects/options': ['signedIn'],
  'GET /v1/projects/work-on-projects': ['signedIn'],
  'GET /v1/projects/workspace': ['signedIn'],
  'GET /v1/projects/{id}': ['readers', of('project')],
  'POST /v1/projects': ['creators', () => ({ body: { name: 'New' } })],
  'PUT /v1/projects/{id}': ['managers', of('ownProject', RENAME)],
  'DELETE /v1/projects/{id}': ['overseers', of('ownProject')],
  'POST /v1/projects/{id}/client-invitations': [
    'managers',
    (world) => of('ownProject', { name: 'New', email: world.newClient })(world),
  ],

  'GET /v1/milestones': ['readers', inProject],
  'GET /v1/milestones/{id}': ['readers', of('milestone')],
  'POST /v1/milestones': ['workers', sending('project', milestoneFields)],
  'PUT /v1/milestones/{id}': ['workers', of('milestone', RENAME)],
  'DELETE /v1/milestones/{id}': ['workers', of('milestone')],

  'GET /v1/week-goals': ['readers', inProject],
  'GET /v2/week-goals': ['readers', inProject],
  'GET /v1/week-goals/{id}': ['readers', of('goal')],
  'POST /v1/week-goals': ['workers', sending('project', goalFields)],
  'POST /v1/week-goals/bulk-create': [
    'workers',
    sending('project', (project) => ({ items: [goalFields(project)] })),
  ],
  'GET /v1/week-goals/{id}/history': ['readers', of('goal')],
  'PUT /v1/week-goals/{id}': ['workers', of('goal', { status: 'COMPLETED' })],
  'DELETE /v1/week-goals/{id}': ['workers', of('goal')],

  'GET /v1/week-goal-tasks': ['readers', inProject],
  'GET /v1/pages/shell': ['signedIn'],
  'GET /v1/pages/board': ['readers', inProject],
  'GET /v1/pages/board-week': ['readers', inProject],
  'GET /v1/pages/tab-counts': ['readers', inProject],
  'GET /v1/week-goal-tasks/cards': ['readers', inProject],
  'GET /v1/week-goal-tasks/tasks-tab': ['readers', inProject],
  'GET /v1/week-goal-tasks/tasks-summarize/{id}': ['readers', of('project')],
  'GET /v1/week-goal-tasks/{id}': ['readers', of('task')],
  'GET /v1/week-goal-tasks/{id}/history': ['readers', of('task')],
  'POST /v1/week-goal-tasks': ['workers', sending('goal', taskFields)],
  'POST /v1/week-goal-tasks/bulk-create': [
    'workers',
    sending('goal', (goal) => ({ items: [taskFields(goal)] })),
  ],
  'PUT /v1/week-goal-tasks/{id}': ['workers', of('task', RENAME)],
  'POST /v1/week-goal-tasks/{id}/move': [
    'workers',
    of('task', { week_time_id: NEXT_WEEK, new_goal: { name: 'Next', type: 'GOAL' } }),
  ],
  'DELETE /v1/week-goal-tasks/{id}': ['workers', of('task')],

  'GET /v1/deliverables': ['readers', inProject],
  'GET /v1/deliverables/{id}': ['team', of('deliverable')],
  'GET /v1/deliverables/{id}, once shared': ['readers', of('sharedDeliverable')],
  'PUT /v1/deliverables/{id}': ['sharers', of('deliverable', { status: 'SHARED' })],
  'PUT /v1/deliverables/{id}, to accept': [
    'clients',
    of('sharedDeliverable', { status: 'ACCEPTED' }),
  ],
};
