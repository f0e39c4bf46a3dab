import { OPEN_BLOCKER_STATUSES } from '@contract/blockers';
import { dayIn, DEFAULT_TIME_ZONE } from '@contract/dates';
import { studioQuery } from '@/app/queries';
import { mailChoicesQuery, sessionsQuery } from '@/features/account/queries';
import { blockerQuery, blockersQuery, stepsQuery } from '@/features/blockers/queries';
import { bugQuery, bugsQuery, featuresQuery, retestsQuery } from '@/features/bugs/queries';
import { commentCountsQuery, commentsQuery } from '@/features/comments/queries';
import { deliverableQuery, deliverablesQuery } from '@/features/deliverables/queries';
import { historyQuery } from '@/features/history/queries';
import {
  jobRolesQuery,
  memberOptionsQuery,
  membersQuery,
  teamsQuery,
} from '@/features/members/queries';
import { milestoneGoalsQuery, milestonesQuery } from '@/features/milestones/queries';
import { inboxQuery } from '@/features/notifications/queries';
import {
  projectQuery,
  projectsQuery,
  taskSummaryQuery,
  workedProjectsQuery,
} from '@/features/projects/queries';
import { placeQuery } from '@/features/records/queries';
import { tabCountsQuery } from '@/features/project-page/queries';
import { taskQuery, tasksQuery } from '@/features/tasks/queries';
import { goalQuery, goalsQuery, latestGoalsQuery } from '@/features/week-goals/queries';
import {
  agendaBugsQuery,
  agendaTasksQuery,
  memberGoalsQuery,
  memberProgressQuery,
} from '@/features/workspace/queries';
import { codedRecordQuery } from '@/lib/live/record-codes';
import { NEXT_WEEK, WEEK } from '../../support/factories';

const today = dayIn(DEFAULT_TIME_ZONE, new Date());

/** What anyone may have open, inside a project or not. */
export function generalQueries(caller, { name }) {
  const everyone = [
    studioQuery,
    inboxQuery,
    sessionsQuery,
    mailChoicesQuery,
    projectsQuery({ name }),
    projectsQuery({ name, statuses: ['IN_PROGRESS'] }),
  ];
  const isStaff = caller.member.permissions.includes('Member');
  return [
    ...everyone,
    ...(isStaff ? [membersQuery({ name }), memberOptionsQuery, teamsQuery, jobRolesQuery] : []),
  ];
}

export const workspaceQueries = ({ id }) => [
  workedProjectsQuery(id),
  agendaTasksQuery(id, today),
  agendaBugsQuery(id, today),
  retestsQuery(id, today),
  memberGoalsQuery(id, WEEK),
  memberProgressQuery(id, WEEK),
];

/** A few, for roles that hear the same stream as one that shows them all. */
export const glanceQueries = ({ project, task, bug }) => [
  projectQuery(project.id),
  taskQuery(project.id, task.id),
  bugQuery(project.id, bug.id),
];

export function projectQueries(world) {
  const { project, goal, task, subtask, bug, blocker, milestone, deliverable, team } = world;
  const { id } = project;
  const tasks = (filter, sort?) => tasksQuery({ project_id: id, ...filter }, today, sort);
  const bugs = (filter, sort?) => bugsQuery({ project_id: id, ...filter }, today, sort);
  const commentsOn = (record, direction) =>
    commentsQuery({ project_id: id, entity_id: record.id }, direction);
  return [
    ...glanceQueries(world),
    goalsQuery(id, WEEK),
    goalsQuery(id, NEXT_WEEK),
    latestGoalsQuery(id),
    goalQuery(id, goal.id),
    milestonesQuery(id),
    milestoneGoalsQuery(milestone),

    taskQuery(id, subtask.id),
    historyQuery('task', id, task.id),
    taskSummaryQuery(id, today),
    placeQuery(bug.id, id),
    tasks({ statuses: ['BACKLOG'] }),
    tasks({ statuses: ['TO_DO'], week_time_id: WEEK }),
    tasks({ statuses: ['COMPLETED'], week_time_id: WEEK }),
    tasks({ week_time_id: NEXT_WEEK }, { field: 'priority', direction: 'DESC' }),
    tasks({ week_goal_id: goal.id }, { field: 'updated_at', direction: 'DESC' }),
    tasks({ member_ids: [team.member.id] }),
    tasks({ filter: 'OVERDUE' }),
    tasks({ name: 'renamed' }),
    tasks({ parent_id: task.id }),

    tabCountsQuery(id),
    featuresQuery(id),
    historyQuery('goal', id, goal.id),
    ...[task, bug].map(({ prefix_code }) => codedRecordQuery(prefix_code)),
    historyQuery('bug', id, bug.id),
    bugs({ statuses: ['BACKLOG'] }, { field: 'severity', direction: 'DESC' }),
    bugs({ week_goal_id: goal.id }, { field: 'updated_at', direction: 'ASC' }),
    bugs({ filter: 'DONE' }),

    blockersQuery({ project_id: id, statuses: OPEN_BLOCKER_STATUSES }),
    blockerQuery(id, blocker.id),
    stepsQuery(id, blocker.id),
    historyQuery('blocker', id, blocker.id),
    deliverablesQuery(id),
    deliverableQuery(id, deliverable.id),
    commentsOn(task, 'DESC'),
    commentsOn(bug, 'ASC'),
    commentCountsQuery(id, 'TASK'),
    commentCountsQuery(id, 'ISSUE'),
  ];
}
