import { dayIn, DEFAULT_TIME_ZONE } from '@contract/dates';
import { blockersQuery, stepsQuery } from '@/features/blockers/queries';
import { bugQuery, featuresQuery } from '@/features/bugs/queries';
import { commentCountsQuery, commentsQuery } from '@/features/comments/queries';
import { deliverablesQuery } from '@/features/deliverables/queries';
import { documentsQuery } from '@/features/documents/queries';
import { historyQuery } from '@/features/history/queries';
import { milestonesQuery } from '@/features/milestones/queries';
import { inboxQuery } from '@/features/notifications/queries';
import { projectsQuery } from '@/features/projects/queries';
import { releaseItemsQuery, releasesQuery } from '@/features/releases/queries';
import { searchQuery } from '@/features/search/queries';
import { taskQuery, tasksQuery } from '@/features/tasks/queries';
import { trashQuery } from '@/features/trash/queries';
import { goalsQuery } from '@/features/week-goals/queries';
import { agendaTasksQuery } from '@/features/workspace/queries';
import { dataOf } from '../../support/caller';
import { addDocument, DOCUMENTS } from '../../support/documents';
import {
  addGoal,
  addStaffedProject,
  addSubtask,
  addTasks,
  editTask,
  GOALS,
  TASKS,
  WEEK,
} from '../../support/factories';
import { addItem, addRelease, ITEMS, RELEASES } from '../../support/releases';
import { deletingMany, restore, restoreMany, updatingMany } from '../../support/trash';
import {
  addBlocker,
  addBug,
  addComment,
  addDeliverable,
  addFeature,
  addMilestone,
  addStep,
  addTeam,
  BLOCKERS,
  BUGS,
  FEATURES,
  MILESTONES,
  remove,
  share,
  STEPS,
} from '../../support/work';
import type { Story } from './converge';

const today = dayIn(DEFAULT_TIME_ZONE, new Date());
const name = 'Findable';

async function newWorld(admin) {
  const team = await addTeam(admin);
  const { lead, freelancer, client } = team;
  const project = await addStaffedProject(team, { name });
  const milestone = await addMilestone(lead, project);
  const goal = await addGoal(lead, project, { name, milestone_id: milestone.id });
  const tasks = await addTasks(lead, goal, [name, 'Second'], { member_ids: [freelancer.id] });
  const release = await addRelease(lead, project);
  const item = await addItem(lead, release);
  const blocker = await addBlocker(lead, project, { name, week_goal_id: goal.id });
  await addComment(client, tasks[0], { content: name });
  await share(lead, await addDeliverable(freelancer, goal));
  return {
    ...team,
    admin,
    project,
    milestone,
    goal,
    tasks,
    release,
    item,
    blocker,
    subtask: await addSubtask(lead, tasks[0]),
    step: await addStep(lead, blocker),
    feature: await addFeature(lead, project),
    bug: await addBug(lead, project, {
      title: name,
      week_goal_id: goal.id,
      release_item_id: item.id,
    }),
    document: await addDocument(lead, project, { title: name, is_shared: true }),
    handbook: await addDocument(lead, null, { title: name }),
  };
}

function screensOf({ project: { id }, tasks: [task], bug, blocker, release, freelancer }) {
  const anywhere = [inboxQuery, searchQuery(name), projectsQuery({ name })];
  const inside = [
    goalsQuery(id, WEEK),
    milestonesQuery(id),
    tasksQuery({ project_id: id }, today),
    tasksQuery({ project_id: id, parent_id: task.id }, today),
    taskQuery(id, task.id),
    historyQuery('task', id, task.id),
    commentsQuery({ project_id: id, entity_id: task.id }, 'DESC'),
    commentCountsQuery(id, 'TASK'),
    deliverablesQuery(id),
    bugQuery(id, bug.id),
    featuresQuery(id),
    blockersQuery({ project_id: id }),
    stepsQuery(id, blocker.id),
    releasesQuery({ project_id: id }),
    releaseItemsQuery(id, release.id),
    documentsQuery(id),
  ];
  return {
    client: [...anywhere, ...inside],
    freelancer: [...anywhere, ...inside, trashQuery(id), agendaTasksQuery(freelancer.id, today)],
    admin: [...anywhere, trashQuery(), documentsQuery(null)],
  };
}

export const TRASH_STAGE = { newWorld, screensOf };

/** Two steps: records that do not touch each other are deleted, and then restored. */
const roundTrip = (paths: Record<string, string>): Story => [
  [
    `DELETE ${Object.values(paths)[0]}/{id}`,
    `deleting ${Object.keys(paths)}`,
    async (world) => {
      for (const [key, path] of Object.entries(paths)) await remove(world.admin, path, world[key]);
    },
  ],
  [
    'POST /v1/trash/{id}/restore',
    `restoring ${Object.keys(paths)}`,
    async (world) => {
      for (const key of Object.keys(paths)) await restore(world.admin, world[key]);
    },
  ],
];

export const TRASH_STORIES: Record<string, Story> = {
  'changing, deleting and restoring': [
    [
      `PUT ${TASKS}/update-many`,
      'completing and reassigning',
      ({ lead, member, tasks }) =>
        dataOf(updatingMany(lead, tasks, { status: 'COMPLETED', member_ids: [member.id] })),
    ],
    [
      `PUT ${TASKS}/{id}`,
      'renaming into a search',
      ({ lead, tasks }) => editTask(lead, tasks[1], { name }),
    ],
    [
      `POST ${TASKS}/delete-many`,
      'deleting',
      ({ lead, tasks }) => dataOf(deletingMany(lead, tasks)),
    ],
    ['POST /v1/trash/restore-many', 'undoing that', ({ lead, tasks }) => restoreMany(lead, tasks)],
    ...roundTrip({
      subtask: TASKS,
      step: STEPS,
      item: ITEMS,
      milestone: MILESTONES,
      feature: FEATURES,
    }),
    ...roundTrip({ bug: BUGS, blocker: BLOCKERS, document: DOCUMENTS, handbook: DOCUMENTS }),
    ...roundTrip({ goal: GOALS }),
    ...roundTrip({ release: RELEASES }),
    ...roundTrip({ project: '/v1/projects' }),
  ],
};
