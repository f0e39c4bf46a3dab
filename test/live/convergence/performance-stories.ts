import { historyQuery } from '@/features/history/queries';
import {
  dueKpisQuery,
  kpiLogsQuery,
  kpiQuery,
  kpiReportQuery,
  kpisQuery,
} from '@/features/kpis/queries';
import {
  goalLogsQuery,
  managementGoalQuery,
  managementGoalsQuery,
} from '@/features/management-goals/queries';
import { inboxQuery } from '@/features/notifications/queries';
import { dayIn, DEFAULT_TIME_ZONE, shiftWeek } from '../../../server/contract/dates';
import { addPerson, addProject, editProject } from '../../support/factories';
import {
  addKpi,
  addLedTeam,
  addManagementGoal,
  forProject,
  forTeam,
  GOAL_LOGS,
  KPI_LOGS,
  KPIS,
  logProgress,
  logValue,
  MANAGEMENT_GOALS,
} from '../../support/performance';
import { tick } from '../../support/schedules';
import { edit, remove } from '../../support/work';
import type { Story } from './converge';

async function newWorld(admin) {
  const lead = await addPerson(admin, { name: 'Lead', level: 'Lead' });
  const member = await addPerson(admin, { name: 'Member' });
  const team = await addLedTeam(admin, lead, [member]);
  const kpi = await addKpi(admin, [member]);
  const goal = await addManagementGoal(lead, { ...forTeam(team), assignee_id: member.id });
  const project = await addProject(lead, { visibility: 'PRIVATE' });
  return { admin, lead, member, team, kpi, goal, project };
}

function screensOf({ member, kpi, goal }) {
  const today = dayIn(DEFAULT_TIME_ZONE, new Date());
  const range = { member_id: member.id, start_date: shiftWeek(today, -2), end_date: today };
  const lists = [kpisQuery({}, today), managementGoalsQuery({})];
  const details = [inboxQuery, kpiReportQuery(kpi.id, range), goalLogsQuery(goal.id, 'DESC')];
  return {
    admin: lists,
    lead: [...lists, ...details],
    member: [
      ...details,
      dueKpisQuery(member.id, today),
      kpiQuery(kpi.id, today),
      kpiLogsQuery(kpi.id, range),
      managementGoalQuery(goal.id),
      historyQuery('management-goal', undefined, goal.id),
    ],
  };
}

export const PERFORMANCE_STAGE = { newWorld, screensOf };

export const PERFORMANCE_STORIES: Record<string, Story> = {
  'each change to KPIs and management goals': [
    ['POST /v1/kpis', 'a KPI', ({ lead, member }) => addKpi(lead, [member])],
    [
      'POST /v1/kpi-logs',
      'a value',
      async (world) => (world.value = await logValue(world.member, world.kpi, 6)),
    ],
    [
      'PUT /v1/kpi-logs/{id}',
      'correcting it',
      ({ member, value }) => edit(member, KPI_LOGS, value, { value: 9 }),
    ],
    ['PUT /v1/kpis/{id}', 'a new target', ({ lead, kpi }) => edit(lead, KPIS, kpi, { value: 30 })],
    [
      'PUT /v1/kpis/{id}',
      'a review on schedule',
      async ({ studio, worker }) => {
        await studio.sql('UPDATE kpis SET open_period = open_period - 7');
        await tick(worker);
      },
    ],
    [
      'DELETE /v1/kpi-logs/{id}',
      'deleting the value',
      ({ lead, value }) => remove(lead, KPI_LOGS, value),
    ],
    [
      'POST /v1/goals',
      'a goal',
      ({ lead, project }) => addManagementGoal(lead, forProject(project)),
    ],
    [
      'POST /v1/goal-logs',
      'progress',
      async (world) => (world.log = await logProgress(world.member, world.goal)),
    ],
    [
      'PUT /v1/goal-logs/{id}',
      'editing it',
      ({ member, log }) => edit(member, GOAL_LOGS, log, { description: 'More' }),
    ],
    [
      'PUT /v1/teams/{id}',
      'losing the team',
      ({ admin, team }) => edit(admin, '/v1/teams', team, { leader_id: null }),
    ],
    [
      'PUT /v1/goals/{id}',
      'moving the goal to a private project',
      ({ admin, goal, project }) => edit(admin, MANAGEMENT_GOALS, goal, forProject(project)),
    ],
    [
      'PUT /v1/projects/{id}',
      'the project passing to the assignee',
      ({ admin, project, member }) =>
        editProject(admin, project, { project_manager_id: member.id }),
    ],
    [
      'DELETE /v1/goal-logs/{id}',
      'deleting the progress',
      ({ member, log }) => remove(member, GOAL_LOGS, log),
    ],
    [
      'DELETE /v1/goals/{id}',
      'deleting the goal',
      ({ admin, goal }) => remove(admin, MANAGEMENT_GOALS, goal),
    ],
    ['DELETE /v1/kpis/{id}', 'deleting the KPI', ({ admin, kpi }) => remove(admin, KPIS, kpi)],
  ],
};
