import { dayIn, DEFAULT_TIME_ZONE, shiftDay } from '@contract/dates';
import { bugQuery, bugsQuery } from '@/features/bugs/queries';
import { commentCountsQuery, commentsQuery } from '@/features/comments/queries';
import { followQuery } from '@/features/follows/queries';
import { historyQuery } from '@/features/history/queries';
import { inboxQuery, narrowedInboxQuery } from '@/features/notifications/queries';
import { pinsQuery } from '@/features/pins/queries';
import { tabCountsQuery } from '@/features/project-page/queries';
import { projectQuery } from '@/features/projects/queries';
import { placeQuery } from '@/features/records/queries';
import { blockedQuery, relationsQuery } from '@/features/relations/queries';
import { releaseItemQuery } from '@/features/releases/queries';
import { tagsQuery } from '@/features/tags/queries';
import { taskQuery, tasksQuery } from '@/features/tasks/queries';
import { goalsQuery } from '@/features/week-goals/queries';
import { viewsQuery, workItemsQuery } from '@/features/work/queries';
import { overviewQuery } from '@/features/workspace/queries';
import { codedRecordQuery } from '@/lib/live/record-codes';
import { dataOf } from '../../support/caller';
import {
  addGoal,
  addProject,
  addStaffedProject,
  addSubtask,
  addTask,
  addTasks,
  GOALS,
  PROJECTS,
  TASKS,
  WEEK,
} from '../../support/factories';
import { addItem, addRelease } from '../../support/releases';
import {
  addTag,
  addView,
  follow,
  moveTo,
  PINS,
  relate,
  RELATIONS,
  TAGS,
  VIEWS,
  WORK_ITEMS,
} from '../../support/tracker';
import {
  addBlocker,
  addBug,
  addComment,
  addTeam,
  BLOCKERS,
  BUGS,
  convertToBug,
  edit,
  remove,
} from '../../support/work';
import type { Story } from './converge';

const today = dayIn(DEFAULT_TIME_ZONE, new Date());

/** The freelancer and the client are not in the other project, which is private. */
async function newWorld(admin) {
  const team = await addTeam(admin);
  const { lead, member, freelancer } = team;
  const project = await addStaffedProject(team);
  const other = await addProject(lead, { visibility: 'PRIVATE', member_ids: [member.id] });
  const goal = await addGoal(lead, project);
  const [task, second] = await addTasks(lead, goal, ['First', 'Second'], {
    member_ids: [freelancer.id],
    estimate_hour: 3,
  });
  await addSubtask(lead, task);
  await addComment(lead, task);
  return {
    ...team,
    project,
    other,
    goal,
    task,
    second,
    shelved: await addTask(lead, goal, { status: 'BACKLOG', estimate_hour: 2 }),
    elsewhere: await addTask(lead, await addGoal(lead, other)),
    bug: await addBug(lead, project, { estimate_hour: 2 }),
    item: await addItem(lead, await addRelease(lead, project)),
    tag: await addTag(lead, project),
  };
}

function screensOf({ project, other, task, second, shelved, bug, item, tag }) {
  const board = (project_id) => [
    projectQuery(project_id),
    goalsQuery(project_id, WEEK),
    tagsQuery(project_id),
    blockedQuery(project_id),
    tabCountsQuery(project_id),
    commentCountsQuery(project_id, 'TASK'),
    ...[
      {},
      { statuses: ['CANCELLED'] },
      { tag_ids: [tag.id] },
      { is_blocked: true },
      { is_late: true },
      { is_followed: true },
    ].flatMap((filter) => [
      tasksQuery({ project_id, ...filter }, today),
      bugsQuery({ project_id, ...filter }, today),
    ]),
  ];
  const project_ids = [project.id, other.id];
  const everywhere = [
    inboxQuery,
    narrowedInboxQuery('unread'),
    viewsQuery,
    pinsQuery,
    followQuery(item.id),
    codedRecordQuery(task.prefix_code),
    ...[
      {},
      { is_late: true, sort_by: 'deadline' },
      { is_followed: true },
      { is_blocked: true, sort_by: 'created_at' },
      { tag_ids: [tag.id] },
    ].map((listing) => workItemsQuery({ project_ids, ...listing }, today)),
  ];
  const drawers = [
    ...[task, second, shelved].map(({ id }) => taskQuery(project.id, id)),
    ...[task, second, bug].map(({ id }) => relationsQuery(id)),
    bugQuery(project.id, bug.id),
    placeQuery(task.id, project.id),
    historyQuery('task', project.id, second.id),
    commentsQuery({ project_id: project.id, entity_id: second.id }, 'ASC'),
    releaseItemQuery(project.id, item.id),
    tasksQuery({ project_id: project.id, release_item_id: item.id }, today),
  ];
  const inside = [...everywhere, ...board(project.id), ...drawers];
  return {
    freelancer: inside,
    client: inside,
    member: [...everywhere, ...board(other.id), relationsQuery(task.id)],
    lead: [overviewQuery(today), viewsQuery, pinsQuery],
  };
}

export const TRACKER_STAGE = { newWorld, screensOf };

const TASK = `PUT ${TASKS}/{id}`;
const MOVE = 'POST /v1/records/{id}/move';
const editTask = (name, fields) => (world) =>
  edit(world.lead, TASKS, world[name], typeof fields === 'function' ? fields(world) : fields);
const editProject =
  (fields) =>
  ({ lead, project }) =>
    edit(lead, PROJECTS, project, fields);

export const TRACKER_STORIES: Record<string, Story> = {
  'each change to a tag': [
    [
      `POST ${TAGS}`,
      'making one for the studio',
      async (world) => (world.wide = await addTag(world.lead)),
    ],
    [TASK, 'tagging a task', editTask('task', ({ tag, wide }) => ({ tag_ids: [tag.id, wide.id] }))],
    [
      `PUT ${WORK_ITEMS}/update-many`,
      'tagging a task and a bug together',
      ({ lead, second, bug, tag }) =>
        dataOf(
          lead.put(`${WORK_ITEMS}/update-many`, {
            items: [second, bug].map(({ id }) => ({ id, tag_ids: [tag.id] })),
          }),
        ),
    ],
    [
      `PUT ${TAGS}/{id}`,
      'renaming it',
      ({ lead, tag }) => edit(lead, TAGS, tag, { name: crypto.randomUUID(), color: 'RED' }),
    ],
    [
      `PUT ${TAGS}/{id}`,
      'making it studio-wide',
      ({ lead, tag }) => edit(lead, TAGS, tag, { project_id: null }),
    ],
    [
      `DELETE ${TASKS}/{id}`,
      'deleting the last task that has one',
      ({ lead, task }) => remove(lead, TASKS, task),
    ],
    [`DELETE ${TAGS}/{id}`, 'deleting one', ({ lead, tag }) => remove(lead, TAGS, tag)],
  ],
  'each way of being blocked and freed': [
    [
      `POST ${RELATIONS}`,
      'blocking a task',
      ({ lead, task, second }) => relate(lead, task, 'BLOCKS', second),
    ],
    [
      `POST ${RELATIONS}`,
      'blocking a bug from another project',
      ({ lead, elsewhere, bug }) => relate(lead, elsewhere, 'BLOCKS', bug),
    ],
    [TASK, 'renaming the blocker', editTask('task', { name: 'Renamed' })],
    [TASK, 'cancelling the blocker', editTask('task', { status: 'CANCELLED' })],
    [TASK, 'reopening it', editTask('task', { status: 'TO_DO' })],
    [
      `POST ${TASKS}/{id}/convert-to-bug`,
      'converting the blocked task',
      ({ lead, second }) => convertToBug(lead, second),
    ],
    [
      `DELETE ${TASKS}/{id}`,
      'deleting the other blocker',
      ({ lead, elsewhere }) => remove(lead, TASKS, elsewhere),
    ],
    [
      `POST ${BLOCKERS}`,
      'blocking the goal',
      async (world) =>
        (world.blocker = await addBlocker(world.lead, world.project, {
          week_goal_id: world.goal.id,
        })),
    ],
    [
      `DELETE ${BLOCKERS}/{id}`,
      'freeing the goal',
      ({ lead, blocker }) => remove(lead, BLOCKERS, blocker),
    ],
    [
      `POST ${RELATIONS}`,
      'marking a duplicate',
      async (world) =>
        (world.relation = await relate(world.lead, world.bug, 'DUPLICATES', world.second)),
    ],
    [
      `DELETE ${RELATIONS}/{id}`,
      'taking that back',
      ({ lead, relation }) => remove(lead, RELATIONS, relation),
    ],
    [
      `DELETE ${GOALS}/{id}`,
      'deleting the goal with its tasks',
      ({ lead, goal }) => remove(lead, GOALS, goal),
    ],
  ],
  'a move to another project and back': [
    [
      TASK,
      'linking a release item',
      editTask('task', ({ item, tag }) => ({ release_item_id: item.id, tag_ids: [tag.id] })),
    ],
    [
      `POST ${RELATIONS}`,
      'blocking a task',
      ({ lead, task, second }) => relate(lead, task, 'BLOCKS', second),
    ],
    [MOVE, 'moving the task', ({ lead, task, other }) => moveTo(lead, task, other)],
    [MOVE, 'moving the bug', ({ lead, bug, other }) => moveTo(lead, bug, other)],
    [MOVE, 'moving the task back', ({ lead, task, project }) => moveTo(lead, task, project)],
  ],
  'follows, views and pins': [
    ['PUT /v1/follows/{id}', 'following', ({ freelancer, second }) => follow(freelancer, second)],
    [TASK, 'making it late', editTask('second', { deadline: shiftDay(WEEK, -3) })],
    [
      'PUT /v1/follows/{id}',
      'muting',
      ({ freelancer, second }) => follow(freelancer, second, 'MUTE'),
    ],
    [
      'PUT /v1/follows/{id}',
      'following a release item',
      ({ freelancer, item }) => follow(freelancer, item),
    ],
    [`POST ${VIEWS}`, 'saving a view', async (world) => (world.view = await addView(world.lead))],
    [
      `PUT ${VIEWS}/{id}`,
      'sharing it',
      ({ lead, view, project }) => edit(lead, VIEWS, view, { project_id: project.id }),
    ],
    [
      `PUT ${PINS}/{id}`,
      'pinning it',
      ({ freelancer, view }) => dataOf(freelancer.put(`${PINS}/${view.id}`)),
    ],
    [
      `PUT ${PINS}/{id}`,
      'pinning a project',
      ({ member, other }) => dataOf(member.put(`${PINS}/${other.id}`)),
    ],
    [
      `PUT ${VIEWS}/{id}`,
      'renaming the view',
      ({ lead, view }) => edit(lead, VIEWS, view, { name: 'Renamed' }),
    ],
    [
      `PUT ${PROJECTS}/{id}`,
      'renaming the project',
      ({ lead, other }) => edit(lead, PROJECTS, other, { name: crypto.randomUUID() }),
    ],
    [
      `PUT ${VIEWS}/{id}`,
      'making the view private',
      ({ lead, view }) => edit(lead, VIEWS, view, { project_id: null }),
    ],
    [`DELETE ${PINS}/{id}`, 'unpinning', ({ member, other }) => remove(member, PINS, other)],
    [`DELETE ${VIEWS}/{id}`, 'deleting the view', ({ lead, view }) => remove(lead, VIEWS, view)],
  ],
  'hiding estimates and the backlog from clients': [
    [`PUT ${PROJECTS}/{id}`, 'hiding estimates', editProject({ client_sees_estimates: false })],
    [TASK, 'estimating', editTask('second', { estimate_hour: 5 })],
    [`PUT ${PROJECTS}/{id}`, 'hiding the backlog', editProject({ client_sees_backlog: false })],
    [TASK, 'tagging a hidden task', editTask('shelved', ({ tag }) => ({ tag_ids: [tag.id] }))],
    [
      `POST ${RELATIONS}`,
      'blocking from the backlog',
      ({ lead, shelved, task }) => relate(lead, shelved, 'BLOCKS', task),
    ],
    [
      TASK,
      'planning it',
      editTask('shelved', ({ freelancer }) => ({ status: 'TO_DO', member_ids: [freelancer.id] })),
    ],
    [TASK, 'shelving another', editTask('second', { status: 'BACKLOG' })],
    [
      `PUT ${BUGS}/{id}`,
      'planning the bug',
      ({ lead, bug }) => edit(lead, BUGS, bug, { status: 'TO_DO' }),
    ],
    [
      `PUT ${PROJECTS}/{id}`,
      'showing both',
      editProject({ client_sees_estimates: true, client_sees_backlog: true }),
    ],
  ],
};
