import { forProject, kpiFields, managementGoalFields } from '../../support/performance';
import { naming, of, RENAME, sending } from './rules';

export const PERFORMANCE_ROWS = {
  'GET /v1/kpis': ['staff'],
  'GET /v1/kpis/{id}': ['assigned', of('kpi')],
  'GET /v1/kpis/{id}/report': ['assigned', of('kpi')],
  'POST /v1/kpis': ['staff', () => ({ body: kpiFields([]) })],
  'PUT /v1/kpis/{id}': ['assigners', of('kpi', RENAME)],
  'DELETE /v1/kpis/{id}': ['assigners', of('kpi')],
  'GET /v1/kpi-logs': ['assigned', naming('kpi_id', 'kpi')],
  'GET /v1/kpi-logs/{id}': ['assigned', of('kpiLog')],
  'POST /v1/kpi-logs': [
    'assigned',
    sending('kpi', ({ id, assignee_ids }) => ({
      kpi_id: id,
      member_id: assignee_ids[0],
      value: 1,
    })),
  ],
  'PUT /v1/kpi-logs/{id}': ['assigned', of('kpiLog', { value: 2 })],
  'DELETE /v1/kpi-logs/{id}': ['assigned', of('kpiLog')],
  'GET /v1/kpi-reviews': ['assigned', naming('kpi_id', 'kpi')],
  'GET /v1/goals': ['staff'],
  'GET /v1/goals/{id}': ['assigned', of('managementGoal')],
  'POST /v1/goals': ['staff', () => ({ body: managementGoalFields() })],
  'POST /v1/goals, for a project': [
    'setGoal',
    sending('project', (project) => managementGoalFields(forProject(project))),
  ],
  'GET /v1/goals/{id}/history': ['assigned', of('managementGoal')],
  'PUT /v1/goals/{id}': ['assigners', of('managementGoal', RENAME)],
  'DELETE /v1/goals/{id}': ['assigners', of('managementGoal')],
  'GET /v1/goal-logs': ['assigned', naming('goal_id', 'managementGoal')],
  'GET /v1/goal-logs/{id}': ['assigned', of('goalLog')],
  'POST /v1/goal-logs': [
    'assigned',
    sending('managementGoal', ({ id }) => ({ goal_id: id, description: 'Progress' })),
  ],
  'PUT /v1/goal-logs/{id}': ['ownGoalLog', of('goalLog', { description: 'More' })],
  'DELETE /v1/goal-logs/{id}': ['assigned', of('goalLog')],
};
