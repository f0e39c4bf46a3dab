import {
  awaitingInWeekQuery,
  awaitingMeQuery,
  unconfirmedOfQuery,
} from '@/features/confirmations/queries';
import { designTasksQuery } from '@/features/designer-zone/queries';
import {
  bonusQuery,
  ownBonusesQuery,
  playersQuery,
  pointHistoryQuery,
  rankedProjectsQuery,
  totalsQuery,
} from '@/features/points/queries';
import { reportQuery, reportRecordsQuery } from '@/features/reports/queries';
import { tasksQuery } from '@/features/tasks/queries';
import { goalsQuery } from '@/features/week-goals/queries';
import { closedWeekQuery } from '@/features/week-review/closed-week-query';
import {
  analyticsQuery,
  clientReportQuery,
  latestReportsQuery,
  ownFeedbackQuery,
} from '@/features/week-review/queries';
import {
  dayIn,
  DEFAULT_TIME_ZONE,
  mondayOf,
  monthOf,
  shiftWeek,
} from '../../../server/contract/dates';
import { dataOf } from '../../support/caller';
import { addGoal, addPerson, addStaffedProject, addTask, editTask } from '../../support/factories';
import { approveBonus, confirmAll, confirming, seen } from '../../support/points';
import { tick } from '../../support/schedules';
import { addBlocker, addTeam } from '../../support/work';
import type { Story } from './converge';

const today = dayIn(DEFAULT_TIME_ZONE, new Date());
const LAST = shiftWeek(mondayOf(today), -1);
/** In a month whose last week has ended. */
const PAID_WEEK = shiftWeek(LAST, -5);
const PAID_MONTH = monthOf(PAID_WEEK);

async function newWorld(admin) {
  const team = await addTeam(admin);
  const project = await addStaffedProject(team);
  const goal = await addGoal(admin, project, { week_time_id: LAST, type: 'UI' });
  const task = await addTask(admin, goal, {
    member_ids: [team.member.id],
    estimate_hour: 3,
    deadline: LAST,
  });
  await addBlocker(admin, project, { week_goal_id: goal.id });
  const exec = await addPerson(admin, { roleCode: 'COO' });
  return {
    ...team,
    admin,
    exec,
    project,
    task,
    week: { project_id: project.id, week_time_id: LAST },
  };
}

function screensOf({ week, member, task }) {
  const zone = {
    week: mondayOf(today),
    timeZone: DEFAULT_TIME_ZONE,
    designerIds: [],
    runningProjectIds: [week.project_id],
    memberId: member.id,
  };
  const filter = { member_id: member.id, start_date: LAST, end_date: mondayOf(today) };
  const board = { period: 'QUARTER', date: LAST };
  return {
    admin: [
      bonusQuery(PAID_MONTH),
      totalsQuery({}),
      clientReportQuery(week, true),
      analyticsQuery(week),
    ],
    exec: [bonusQuery(PAID_MONTH)],
    lead: [
      awaitingMeQuery,
      awaitingInWeekQuery({ ...week, week_time_id: mondayOf(today) }),
      unconfirmedOfQuery(task),
    ],
    member: [
      unconfirmedOfQuery(task),
      reportQuery(filter, today),
      reportRecordsQuery({ ...filter, figure: 'completed' }, today),
      pointHistoryQuery(member.id),
      playersQuery('players', board),
      rankedProjectsQuery(board),
      ownBonusesQuery,
      ownFeedbackQuery(week),
      designTasksQuery('TO_DO', zone),
      designTasksQuery('COMPLETED', zone),
    ],
    client: [
      closedWeekQuery(week),
      clientReportQuery(week, false),
      latestReportsQuery,
      goalsQuery(week.project_id, mondayOf(today)),
      tasksQuery({ project_id: week.project_id }, today),
    ],
  };
}

const post = (path, bodyFor) => [
  `POST /v1/${path}`,
  'posting',
  (world) => dataOf(world.admin.post(`/v1/${path}`, bodyFor(world))),
];

export const REVIEW_STAGE = { newWorld, screensOf };

export const REVIEW_STORIES: Record<string, Story> = {
  "each step of a week's review, points and bonus": [
    [
      'PUT /v1/weekly-feedback',
      'giving it',
      ({ member, week }) =>
        dataOf(member.put('/v1/weekly-feedback', { ...week, feedback: 'Fine' })),
    ],
    post('closed-weeks', ({ week }) => week),
    post('client-reports', ({ week }) => week),
    [
      'PUT /v1/week-goal-tasks/{id}',
      'completing it late',
      ({ member, task }) => editTask(member, task, { status: 'COMPLETED' }),
    ],
    [
      'PUT /v1/week-goal-tasks/{id}',
      'raising its estimate',
      ({ member, task }) => editTask(member, task, { estimate_hour: 9 }),
    ],
    [
      'POST /v1/unconfirmed-hours/decline',
      'declining',
      ({ lead, task }) => confirmAll(lead, task, 'decline'),
    ],
    [
      'POST /v1/unconfirmed-hours/confirm',
      'confirming',
      async (world) => (world.confirmed = await confirmAll(world.lead, world.task)),
    ],
    [
      'POST /v1/unconfirmed-hours/take-back',
      'undoing that',
      ({ lead, confirmed }) => dataOf(confirming(lead, seen(confirmed), 'take-back')),
    ],
    [
      'POST /v1/unconfirmed-hours/confirm',
      'confirming again',
      ({ lead, task }) => confirmAll(lead, task),
    ],
    ['POST /v1/member-points', 'posting the week', ({ worker }) => tick(worker)],
    post('member-points', ({ member }) => ({
      member_id: member.id,
      points: 5,
      reason: 'R',
      week_time_id: LAST,
    })),
    post('member-points', ({ member }) => ({
      member_id: member.id,
      points: 2,
      reason: 'R',
      week_time_id: PAID_WEEK,
    })),
    [
      'POST /v1/member-bonuses',
      'proposing',
      async (world) =>
        (world.bonus = await dataOf(
          world.admin.post('/v1/member-bonuses', { month: PAID_MONTH, pool: 9 }),
        )),
    ],
    [
      'POST /v1/member-bonuses/{id}/adjust',
      'adjusting',
      ({ admin, bonus, lead }) =>
        dataOf(
          admin.post(`/v1/member-bonuses/${bonus.id}/adjust`, {
            member_id: lead.id,
            amount: 2,
            reason: 'R',
          }),
        ),
    ],
    [
      'POST /v1/member-bonuses/{id}/approve',
      'approving',
      ({ exec, bonus }) => approveBonus(exec, bonus),
    ],
  ],
};
