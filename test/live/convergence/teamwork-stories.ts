import { dataOf } from '../../support/caller';
import { TASKS } from '../../support/factories';
import { upload } from '../../support/files';
import {
  addBlocker,
  addBug,
  addComment,
  addFeature,
  addStep,
  BLOCKERS,
  BUGS,
  COMMENTS,
  convertToBug,
  convertToTask,
  edit,
  FEATURES,
  like,
  LIKES,
  NOTIFICATIONS,
  remove,
  STEPS,
} from '../../support/work';
import type { Story } from './converge';

const BUG = 'PUT /v1/bugs/{id}';
const COMMENT = 'POST /v1/comments';

const editBug =
  (fields) =>
  ({ lead, bug }) =>
    edit(lead, BUGS, bug, fields);

export const TEAMWORK_STORIES: Record<string, Story> = {
  'each change to bugs and features': [
    [
      'POST /v1/features',
      'creating',
      async (world) => (world.spare = await addFeature(world.lead, world.project)),
    ],
    [
      'PUT /v1/features/{id}',
      'renaming',
      ({ lead, feature }) => edit(lead, FEATURES, feature, { name: 'Renamed' }),
    ],
    ['DELETE /v1/features/{id}', 'deleting', ({ lead, spare }) => remove(lead, FEATURES, spare)],
    [
      'POST /v1/bugs',
      'by the client',
      async (world) => (world.filed = await addBug(world.client, world.project)),
    ],
    [
      'PUT /v1/bugs/update-many',
      'triage',
      ({ lead, bug, filed, freelancer }) =>
        dataOf(
          lead.put(`${BUGS}/update-many`, {
            items: [
              { id: bug.id, member_id: null },
              { id: filed.id, severity: 'CRITICAL', member_id: freelancer.id },
            ],
          }),
        ),
    ],
    [BUG, 'deploying', editBug({ status: 'PRODUCTION', deadline: '2020-01-01' })],
    [BUG, 'resolving', editBug({ is_resolved: true })],
    [COMMENT, 'on a bug', ({ lead, bug }) => addComment(lead, bug)],
    [
      'POST /v1/bugs/{id}/convert-to-task',
      'converting',
      ({ lead, bug, goal }) => convertToTask(lead, bug, { week_goal_id: goal.id }),
    ],
    [
      'POST /v1/week-goal-tasks/{id}/convert-to-bug',
      'converting back',
      ({ lead, bug }) => convertToBug(lead, bug),
    ],
    ['DELETE /v1/bugs/{id}', 'deleting', ({ lead, bug }) => remove(lead, BUGS, bug)],
  ],

  'each change to blockers': [
    [
      'POST /v1/blockers',
      'raising',
      ({ member, project, goal }) =>
        addBlocker(member, project, { week_goal_id: goal.id, priority: '40URGENT' }),
    ],
    ['POST /v1/blocker-steps', 'adding', ({ member, blocker }) => addStep(member, blocker)],
    [
      'PUT /v1/blocker-steps/{id}',
      'renaming',
      ({ member, step }) => edit(member, STEPS, step, { name: 'Renamed' }),
    ],
    [
      'DELETE /v1/blocker-steps/{id}',
      'deleting',
      ({ member, step }) => remove(member, STEPS, step),
    ],
    [
      'PUT /v1/blockers/{id}',
      'clearing',
      ({ member, blocker }) => edit(member, BLOCKERS, blocker, { status: '30COMPLETED' }),
    ],
    [
      'PUT /v1/blockers/{id}',
      'reopening for another goal',
      ({ member, blocker, nextGoal }) =>
        edit(member, BLOCKERS, blocker, { status: '10CREATED', week_goal_id: nextGoal.id }),
    ],
    [
      'DELETE /v1/blockers/{id}',
      'deleting',
      ({ member, blocker }) => remove(member, BLOCKERS, blocker),
    ],
  ],

  'each change to comments and notifications': [
    [
      COMMENT,
      'a reply with a mention',
      async (world) => {
        const { lead, task, comment, member } = world;
        world.reply = await addComment(lead, task, {
          parent_comment_id: comment.id,
          content: `@${member.member.email} look`,
          attachments: [{ url: (await upload(lead)).url }],
        });
      },
    ],
    [
      COMMENT,
      'an internal one',
      ({ member, task }) => addComment(member, task, { is_internal: true }),
    ],
    [
      'POST /v1/comment-reactions',
      'liking',
      async (world) => (world.like = await like(world.client, world.reply)),
    ],
    [
      'DELETE /v1/comment-reactions/{id}',
      'unliking',
      (world) => remove(world.client, LIKES, world.like),
    ],
    [
      'PUT /v1/comments/{id}',
      'editing the parent',
      ({ client, comment }) => edit(client, COMMENTS, comment, { content: 'Edited' }),
    ],
    [
      'DELETE /v1/comments/{id}',
      'deleting the parent',
      ({ client, comment }) => remove(client, COMMENTS, comment),
    ],
    [
      'PUT /v1/notifications/mark-as-read',
      'reading all',
      ({ client }) => dataOf(client.put(`${NOTIFICATIONS}/mark-as-read`, { is_all: true })),
    ],
    [
      'PUT /v1/notifications/delete',
      'deleting all',
      ({ freelancer }) => dataOf(freelancer.put(`${NOTIFICATIONS}/delete`, { is_all: true })),
    ],
    [
      'POST /v1/week-goal-tasks/{id}/convert-to-bug',
      'converting a discussed task',
      async ({ lead, task, subtask }) => {
        await remove(lead, TASKS, subtask);
        await convertToBug(lead, task);
      },
    ],
  ],
};
