import { type Caller, dataOf } from './caller';

export const KPIS = '/v1/kpis';
export const KPI_LOGS = '/v1/kpi-logs';
export const KPI_REVIEWS = '/v1/kpi-reviews';
export const MANAGEMENT_GOALS = '/v1/goals';
export const GOAL_LOGS = '/v1/goal-logs';

export const kpiFields = (people: Caller[], fields = {}) => ({
  name: 'Reviews',
  unit: 'reviews',
  value: 20,
  assignee_ids: people.map(({ id }) => id),
  ...fields,
});
export const addKpi = (by: Caller, people: Caller[], fields = {}) =>
  dataOf(by.post(KPIS, kpiFields(people, fields)));
export const logValue = (by: Caller, kpi, value, fields = {}) =>
  dataOf(by.post(KPI_LOGS, { kpi_id: kpi.id, value, ...fields }));

export const managementGoalFields = (fields = {}) => ({
  name: 'Goal',
  impact_type: 'PERSONAL',
  due_date: '2027-03-31',
  ...fields,
});
export const forProject = ({ id }) => ({ impact_type: 'PROJECT', impact_entity_id: id });
export const forTeam = ({ id }) => ({ impact_type: 'TEAM', impact_entity_id: id });
export const addManagementGoal = (by: Caller, fields = {}) =>
  dataOf(by.post(MANAGEMENT_GOALS, managementGoalFields(fields)));
export const logProgress = (by: Caller, goal, description = 'Progress') =>
  dataOf(by.post(GOAL_LOGS, { goal_id: goal.id, description }));

export const addLedTeam = (admin: Caller, leader: Caller, people: Caller[] = []) =>
  dataOf(
    admin.post('/v1/teams', {
      name: crypto.randomUUID(),
      leader_id: leader.id,
      member_ids: people.map(({ id }) => id),
    }),
  );
