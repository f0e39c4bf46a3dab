import {
  dueWeeksQuery,
  entriesQuery,
  ownWeekQuery,
  sheetsQuery,
  workedHoursQuery,
} from '../../../client/src/features/timesheets/queries';
import { timersQuery } from '../../../client/src/features/timesheets/timer-query';
import {
  billingQuery,
  marginQuery,
  memberRatesQuery,
  sharedCreditsQuery,
  statementsQuery,
  studioMarginsQuery,
  utilisationQuery,
} from '../../../client/src/features/money/queries';
import { healthQuery } from '../../../client/src/features/projects/queries';
import {
  creditsQuery,
  projectPlansQuery,
  timelineQuery,
} from '../../../client/src/features/resources/queries';
import {
  dayIn,
  DEFAULT_TIME_ZONE,
  mondayOf,
  monthOf,
  shiftDay,
  shiftWeek,
} from '../../../server/contract/dates';
import { dataOf } from '../../support/caller';
import {
  addGoal,
  addPerson,
  addStaffedProject,
  addTask,
  editProject,
  editTask,
} from '../../support/factories';
import {
  bill,
  billingPath,
  COST_RATES,
  decide,
  draft,
  ENTRIES,
  log,
  mark,
  ownWeek,
  SEND_BACK,
  setBilling,
  setCost,
  spend,
  STATEMENTS,
  submit,
  TIMERS,
  work,
} from '../../support/hours';
import { ALLOCATIONS } from '../../support/planning';
import { addMilestone, addTeam, edit, remove } from '../../support/work';
import type { Story } from './converge';

const today = dayIn(DEFAULT_TIME_ZONE, new Date());
const week = shiftWeek(mondayOf(today), -1);
const [tuesday, wednesday] = [shiftDay(week, 1), shiftDay(week, 2)];

async function newWorld(admin) {
  const team = await addTeam(admin);
  const accountant = await addPerson(admin, { name: 'Accountant', roleCode: 'ACCOUNTANT' });
  const fields = { tracks_time: true, client_sees_credits: true, total_credits: 2 };
  const project = await addStaffedProject(team, fields);
  const hidden = await addStaffedProject(team, { ...fields, visibility: 'PRIVATE' });
  const goal = await addGoal(team.lead, project, { week_time_id: week });
  const task = await addTask(team.lead, goal, {
    member_ids: [team.freelancer.id],
    estimate_hour: 4,
  });
  return { ...team, admin, accountant, project, hidden, task };
}

function screensOf({ project: { id }, task, freelancer }) {
  const money = [
    marginQuery(id, {}, today),
    billingQuery(id),
    statementsQuery({ project_id: id }),
    creditsQuery(id, today),
  ];
  return {
    freelancer: [
      ownWeekQuery(freelancer.id, week, today),
      dueWeeksQuery(today),
      timersQuery,
      workedHoursQuery(id, task.id),
      entriesQuery({ record_id: task.id }, { projectId: id }),
    ],
    lead: [
      sheetsQuery({ is_waiting: true }),
      entriesQuery({ project_id: id }),
      projectPlansQuery({ project_id: id }),
      timelineQuery({}),
      healthQuery([id], today),
      ...money,
    ],
    accountant: [
      studioMarginsQuery({}, today),
      utilisationQuery({ start_month: monthOf(week), end_month: monthOf(today) }, today),
      memberRatesQuery({}),
      statementsQuery({}),
      ...money,
    ],
    client: [statementsQuery({}), sharedCreditsQuery(today)],
  };
}

export const BILLING_STAGE = { newWorld, screensOf };

const SHEET = 'PUT /v1/timesheets/{id}';
const STATEMENT = 'PUT /v1/statements/{id}';
const range = ({ project, freelancer }, fields) => ({
  project_id: project.id,
  member_id: freelancer.id,
  start_date: week,
  end_date: shiftWeek(week, 3),
  hours: 10,
  ...fields,
});

export const BILLING_STORIES: Record<string, Story> = {
  'a week of hours': [
    [
      'PUT /v1/member-weekly-resources/range',
      'booking',
      (world) => dataOf(world.lead.put(`${ALLOCATIONS}/range`, range(world, {}))),
    ],
    [
      'PUT /v1/projects/{id}/credits',
      'counting approved hours',
      (world) =>
        dataOf(
          world.lead.put(`/v1/projects/${world.project.id}/credits`, {
            used_by: 'APPROVED',
            effective_from: week,
          }),
        ),
    ],
    [
      'POST /v1/time-entries',
      'logging',
      async (world) =>
        (world.entry = await log(world.freelancer, world.project, week, 2, {
          record_id: world.task.id,
        })),
    ],
    [
      'PUT /v1/week-goal-tasks/{id}',
      'renaming its task',
      (world) => editTask(world.lead, world.task, { name: 'Renamed' }),
    ],
    [
      'PUT /v1/time-entries/{id}',
      'correcting',
      (world) => edit(world.freelancer, ENTRIES, world.entry, { hours: 3 }),
    ],
    [
      'PUT /v1/time-entries/day',
      'typing a cell',
      (world) =>
        dataOf(
          world.freelancer.put(`${ENTRIES}/day`, {
            project_id: world.project.id,
            date: tuesday,
            hours: 1,
          }),
        ),
    ],
    [
      'POST /v1/time-entries/fill',
      'accepting offers',
      async (world) =>
        dataOf(
          world.freelancer.post(`${ENTRIES}/fill`, {
            items: (await ownWeek(world.freelancer, week)).offers,
          }),
        ),
    ],
    [
      'DELETE /v1/time-entries/{id}',
      'deleting',
      (world) => remove(world.freelancer, ENTRIES, world.entry),
    ],
    [
      'POST /v1/timers',
      'starting',
      async (world) =>
        (world.timer = await dataOf(
          world.freelancer.post(TIMERS, { project_id: world.project.id, record_id: world.task.id }),
        )),
    ],
    [
      'POST /v1/timers/{id}/stop',
      'stopping',
      (world) =>
        dataOf(
          world.freelancer.post(`${TIMERS}/${world.timer.id}/stop`, { hours: 1, date: wednesday }),
        ),
    ],
    [
      'DELETE /v1/timers/{id}',
      'discarding',
      async (world) =>
        remove(
          world.freelancer,
          TIMERS,
          await dataOf(world.freelancer.post(TIMERS, { project_id: world.project.id })),
        ),
    ],
    [
      'POST /v1/timesheets/submit',
      'submitting',
      async (world) => ([world.sheet] = await submit(world.freelancer, week)),
    ],
    [SHEET, 'approving', (world) => decide(world.lead, world.sheet)],
    [SHEET, 'reopening', (world) => decide(world.lead, world.sheet, SEND_BACK)],
    [
      'POST /v1/timers',
      'starting again',
      (world) => dataOf(world.freelancer.post(TIMERS, { project_id: world.project.id })),
    ],
    [
      'PUT /v1/projects/{id}',
      'leaving the project',
      (world) => editProject(world.lead, world.project, { freelancer_ids: [] }),
    ],
  ],
  'rates and statements': [
    [
      'PUT /v1/projects/{id}/billing',
      'a rate',
      async (world) => {
        for (const each of [world.project, world.hidden]) await setBilling(world.lead, each);
      },
    ],
    [
      SHEET,
      'work in a project that the Accountant does not see',
      (world) => work(world.lead, world.member, world.hidden, { [week]: 4 }),
    ],
    [
      SHEET,
      'work',
      (world) =>
        work(
          world.lead,
          world.freelancer,
          world.project,
          { [week]: 4 },
          { record_id: world.task.id },
        ),
    ],
    [
      'POST /v1/cost-rates',
      'a cost',
      async (world) => (world.rate = await setCost(world.admin, world.freelancer, 1000)),
    ],
    [
      'PUT /v1/cost-rates/{id}',
      'correcting it',
      (world) => edit(world.admin, COST_RATES, world.rate, { rate: 2000 }),
    ],
    [
      'PUT /v1/payment-requests/{id}',
      'an expense',
      (world) => spend(world.admin, world.member, world.project, 5000),
    ],
    [
      'POST /v1/statements',
      'drafting',
      async (world) => (world.statement = await draft(world.lead, world.project, today)),
    ],
    [
      'DELETE /v1/statements/{id}',
      'deleting',
      (world) => remove(world.lead, STATEMENTS, world.statement),
    ],
    [
      STATEMENT,
      'sending',
      async (world) => (world.statement = await bill(world.lead, world.project, today)),
    ],
    [STATEMENT, 'paying', (world) => mark(world.admin, world.statement, 'PAID')],
    [
      STATEMENT,
      'voiding',
      (world) =>
        mark(world.admin, world.statement, 'SENT').then(() =>
          mark(world.lead, world.statement, 'VOID'),
        ),
    ],
    [
      'DELETE /v1/projects/{id}/billing',
      'no rate',
      (world) =>
        dataOf(
          world.lead.send('DELETE', billingPath(world.project), { effective_from: '2020-01-06' }),
        ),
    ],
    [
      'DELETE /v1/cost-rates/{id}',
      'no cost',
      (world) => remove(world.admin, COST_RATES, world.rate),
    ],
    [
      'POST /v1/milestones',
      'a milestone',
      (world) => addMilestone(world.lead, world.project, { due_date: today }),
    ],
    [
      'DELETE /v1/projects/{id}',
      'deleting the hidden project',
      (world) => remove(world.admin, '/v1/projects', world.hidden),
    ],
  ],
};
