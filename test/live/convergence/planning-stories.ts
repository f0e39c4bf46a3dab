import { dataOf } from '../../support/caller';
import {
  addGoal,
  addSubtask,
  addTask,
  addTasks,
  editTask,
  goalFields,
  GOALS,
  NEXT_WEEK,
  numbered,
  TASKS,
  WEEK,
} from '../../support/factories';
import { addMilestone, DELIVERABLES, edit, MILESTONES, remove, share } from '../../support/work';
import type { Story } from './converge';

const GOAL = 'PUT /v1/week-goals/{id}';
const NEW_TASK = 'POST /v1/week-goal-tasks';
const TASK = 'PUT /v1/week-goal-tasks/{id}';
const MOVE = 'POST /v1/week-goal-tasks/{id}/move';
const REVIEW = 'PUT /v1/deliverables/{id}';

const editGoal =
  (fields) =>
  ({ lead, goal }) =>
    edit(lead, GOALS, goal, fields);
const editFirst =
  (fields) =>
  ({ lead, task }) =>
    editTask(lead, task, fields);
const move = ({ lead, task }, body) => dataOf(lead.post(`${TASKS}/${task.id}/move`, body));
const editDelivered =
  (fields) =>
  ({ member, deliverable }) =>
    editTask(member, deliverable.task, fields);

export const PLANNING_STORIES: Record<string, Story> = {
  'each change to goals and milestones': [
    [
      'POST /v1/milestones',
      'creating',
      ({ lead, project }) => addMilestone(lead, project, { due_date: '2027-01-01' }),
    ],
    [
      'PUT /v1/milestones/{id}',
      'renaming',
      ({ lead, milestone }) => edit(lead, MILESTONES, milestone, { name: 'Renamed' }),
    ],
    [
      'POST /v1/week-goals',
      'creating',
      ({ lead, project, milestone }) => addGoal(lead, project, { milestone_id: milestone.id }),
    ],
    [
      'POST /v1/week-goals/bulk-create',
      'creating',
      ({ lead, project }) =>
        dataOf(
          lead.post(`${GOALS}/bulk-create`, {
            items: [goalFields(project), goalFields(project, { week_time_id: NEXT_WEEK })],
          }),
        ),
    ],
    [GOAL, 'completing', editGoal({ status: 'COMPLETED', description: 'Done' })],
    [GOAL, 'renaming', editGoal({ name: 'Renamed' })],
    [GOAL, 'retyping', editGoal({ type: 'UI' })],
    [GOAL, 'postponing', editGoal({ week_time_id: NEXT_WEEK })],
    [
      'DELETE /v1/milestones/{id}',
      'deleting',
      ({ lead, milestone }) => remove(lead, MILESTONES, milestone),
    ],
    [TASK, 'shelving one of its tasks', editFirst({ status: 'BACKLOG' })],
    ['DELETE /v1/week-goals/{id}', 'deleting', ({ lead, goal }) => remove(lead, GOALS, goal)],
    [
      'POST /v1/trash/{id}/restore',
      'restoring it',
      ({ lead, goal }) => dataOf(lead.post(`/v1/trash/${goal.id}/restore`)),
    ],
  ],

  'each change to tasks': [
    [
      NEW_TASK,
      'at the top',
      ({ lead, goal, member }) =>
        addTask(lead, goal, { after_id: null, member_ids: [member.id], deadline: '2020-01-01' }),
    ],
    [
      NEW_TASK,
      'in the backlog',
      ({ lead, goal }) => addTask(lead, goal, { status: 'BACKLOG', week_goal_id: null }),
    ],
    [NEW_TASK, 'a sub-task', ({ lead, task }) => addSubtask(lead, task, { estimate_hour: 2 })],
    [`${NEW_TASK}/bulk-create`, 'a few', ({ lead, goal }) => addTasks(lead, goal, numbered(3))],
    [TASK, 'renaming', editFirst({ name: 'Renamed', description: 'Text' })],
    [TASK, 'reordering', ({ lead, task, second }) => editTask(lead, task, { after_id: second.id })],
    [MOVE, 'to a goal', (world) => move(world, { week_goal_id: world.nextGoal.id })],
    [
      MOVE,
      'to a new goal',
      (world) => move(world, { week_time_id: WEEK, new_goal: { name: 'New', type: 'UI' } }),
    ],
    [
      TASK,
      'reassigning',
      ({ lead, task, member }) =>
        editTask(lead, task, { member_ids: [member.id], deadline: '2020-01-01' }),
    ],
    [TASK, 'completing', editFirst({ status: 'COMPLETED' })],
    [
      TASK,
      'completing a sub-task',
      ({ lead, subtask }) => editTask(lead, subtask, { status: 'COMPLETED', estimate_hour: 3 }),
    ],
    [TASK, 'shelving', editFirst({ status: 'BACKLOG', week_goal_id: null, week_time_id: null })],
    [
      'DELETE /v1/week-goal-tasks/{id}',
      'a sub-task',
      ({ lead, subtask }) => remove(lead, TASKS, subtask),
    ],
    [
      'DELETE /v1/week-goal-tasks/{id}',
      'the parent',
      ({ lead, task }) => remove(lead, TASKS, task),
    ],
    [
      `${NEW_TASK}/bulk-create`,
      'more than a message carries',
      ({ lead, nextGoal }) => addTasks(lead, nextGoal, numbered(120)),
    ],
  ],

  'each step of a deliverable': [
    [REVIEW, 'sharing', ({ lead, deliverable }) => share(lead, deliverable)],
    [TASK, 'renaming its task', editDelivered({ name: 'Renamed' })],
    [
      REVIEW,
      'taking it back',
      ({ lead, deliverable }) => edit(lead, DELIVERABLES, deliverable, { status: 'SUBMITTED' }),
    ],
    [REVIEW, 'sharing again', ({ lead, deliverable }) => share(lead, deliverable)],
    [TASK, 'reopening its task', editDelivered({ status: 'IN_PROGRESS' })],
    [
      'PUT /v1/week-goal-tasks/update-many',
      'undoing that',
      ({ member, deliverable }) =>
        dataOf(
          member.put(`${TASKS}/update-many`, {
            items: [{ id: deliverable.task_id, status: 'COMPLETED' }],
            is_undo: true,
          }),
        ),
    ],
    [
      REVIEW,
      'asking for changes',
      ({ client, deliverable }) =>
        edit(client, DELIVERABLES, deliverable, { status: 'CHANGES_REQUESTED', feedback: 'Bluer' }),
    ],
    [TASK, 'completing it by mistake', editDelivered({ status: 'COMPLETED' })],
    [
      'PUT /v1/week-goal-tasks/update-many',
      'undoing the completion',
      ({ member, deliverable }) =>
        dataOf(
          member.put(`${TASKS}/update-many`, {
            items: [{ id: deliverable.task_id, status: 'IN_PROGRESS' }],
            is_undo: true,
          }),
        ),
    ],
    [
      TASK,
      'handing it in again',
      editDelivered({ status: 'COMPLETED', deliverable: { name: 'Design', value: 'Bluer now' } }),
    ],
    [REVIEW, 'sharing that', ({ lead, deliverable }) => share(lead, deliverable)],
    [
      REVIEW,
      'accepting',
      ({ client, deliverable }) => edit(client, DELIVERABLES, deliverable, { status: 'ACCEPTED' }),
    ],
    [
      'DELETE /v1/week-goal-tasks/{id}',
      'deleting its task',
      ({ lead, deliverable }) => remove(lead, TASKS, deliverable.task),
    ],
  ],
};
