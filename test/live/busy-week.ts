import { dataOf } from '../support/caller';
import { addDocument, DOCUMENTS } from '../support/documents';
import {
  addGoal,
  addSubtask,
  addTask,
  addTasks,
  editProject,
  editTask,
  GOALS,
  NEXT_WEEK,
  TASKS,
} from '../support/factories';
import { PNG, upload, withImage } from '../support/files';
import { addItem, addRelease, ASK, RELEASES } from '../support/releases';
import {
  addBlocker,
  addBug,
  addComment,
  addDeliverable,
  addFeature,
  addMilestone,
  addStep,
  BLOCKERS,
  BUGS,
  COMMENTS,
  convertToBug,
  convertToTask,
  DELIVERABLES,
  edit,
  FEATURES,
  like,
  LIKES,
  MILESTONES,
  remove,
  share,
  STEPS,
} from '../support/work';

const markedFile = (by, mark) => upload(by, Buffer.concat([PNG, Buffer.from(mark)]), `${mark}.png`);

/** Every kind of write to comments. It gives the ids that it made. */
async function discuss({ lead, member }, record, mark, fields) {
  const file = await markedFile(lead, mark);
  const comment = await addComment(lead, record, {
    ...fields,
    content: `${mark} @${member.member.email}`,
    attachments: [file],
  });
  const replying = { content: mark, parent_comment_id: comment.id };
  const reply = await addComment(member, record, replying);
  const liked = await like(member, comment);
  await remove(member, LIKES, await like(member, reply));
  await edit(lead, COMMENTS, comment, { content: `${comment.content} again` });
  await remove(member, COMMENTS, await addComment(member, record, replying));
  return [comment.id, reply.id, liked.id, file.url.split('/').at(-1)];
}

async function ship({ lead }, project, bug, mark, member_ids) {
  const release = await addRelease(lead, project, { name: mark });
  const item = await addItem(lead, release, { content: mark, member_ids });
  await edit(lead, BUGS, bug, { release_item_id: item.id });
  await edit(lead, RELEASES, release, ASK);
}

/** One document is never shared. Another is, but only between two internal versions. */
async function writeDocuments({ lead }, project, { open, internal }) {
  const file = await markedFile(lead, internal);
  const secret = { title: internal, content: withImage(file, internal) };
  const unshared = await addDocument(lead, project, secret);
  await edit(lead, DOCUMENTS, unshared, { content: internal, is_pinned: true });

  const shared = await addDocument(lead, project, secret);
  const forClients = { title: open, content: open, is_shared: true };
  await edit(lead, DOCUMENTS, shared, forClients);
  await edit(lead, DOCUMENTS, shared, { ...secret, is_shared: false });
  await edit(lead, DOCUMENTS, shared, forClients);
  return [unshared.id];
}

/**
 * Every kind of write in a project. What its clients may see says `open`, and what only the team may
 * see says `internal`. It gives the ids of the second kind, and a bug with comments.
 */
export async function busyWeek(team, project, { open, internal, assignees, mentioned }) {
  const { lead, member } = team;
  const named = { name: open };
  const renamed = { name: `${open} renamed` };
  const picture = await markedFile(lead, open);
  const described = { description: withImage(picture, open) };
  await editProject(lead, project, {
    ...renamed,
    logo: picture.url,
    github_repo_name: `studio/${internal}`,
  });

  const milestone = await addMilestone(lead, project, named);
  const goal = await addGoal(lead, project, { ...named, ...described, milestone_id: milestone.id });
  const [task, spareTask] = await addTasks(lead, goal, [open, open], {
    ...described,
    member_ids: assignees,
  });
  await addSubtask(lead, task, named);
  const feature = await addFeature(lead, project, open);
  const bug = await addBug(lead, project, {
    title: open,
    feature_id: feature.id,
    member_id: assignees[0],
    image_links: [picture.url],
  });
  const blocker = await addBlocker(member, project, { ...named, ...described });
  const step = await addStep(lead, blocker, open);

  await ship(team, project, bug, open, assignees);

  const calling = { mentioned_member_ids: mentioned };
  const hiddenIds = await discuss(team, bug, internal, calling);
  for (const record of [task, project]) {
    await discuss(team, record, open, calling);
    hiddenIds.push(...(await discuss(team, record, internal, { ...calling, is_internal: true })));
  }

  const draft = await addDeliverable(member, goal, (await markedFile(member, internal)).url);
  const shared = await share(lead, await addDeliverable(member, goal, open));
  await edit(lead, DELIVERABLES, shared, { status: 'SUBMITTED' });
  await editTask(member, shared.task, { deliverable: { value: internal } });
  await share(lead, await addDeliverable(member, goal, open));
  hiddenIds.push(draft.id, draft.value.split('/').at(-1));
  hiddenIds.push(...(await writeDocuments(team, project, { open, internal })));

  await dataOf(lead.put(`${BUGS}/update-many`, { items: [{ id: bug.id, status: 'RESOLVED' }] }));
  await dataOf(
    lead.post(`${TASKS}/${draft.task_id}/move`, {
      week_time_id: NEXT_WEEK,
      new_goal: { ...named, type: 'GOAL' },
    }),
  );
  for (const [path, record] of [
    [TASKS, task],
    [GOALS, goal],
    [MILESTONES, milestone],
    [FEATURES, feature],
    [BLOCKERS, blocker],
    [STEPS, step],
  ]) {
    await edit(lead, path, record, renamed);
  }

  const converted = await convertToBug(lead, spareTask);
  hiddenIds.push(...(await discuss(team, converted, internal, calling)));
  await convertToTask(lead, converted, { week_goal_id: goal.id });

  await remove(lead, STEPS, await addStep(lead, blocker, open));
  await remove(lead, BLOCKERS, await addBlocker(lead, project, named));
  await remove(lead, BUGS, await addBug(lead, project, { title: open }));
  await remove(lead, TASKS, await addTask(lead, goal, { ...named, member_ids: assignees }));
  await remove(lead, GOALS, await addGoal(lead, project, named));
  await remove(lead, MILESTONES, await addMilestone(lead, project, named));
  await remove(lead, FEATURES, await addFeature(lead, project, open));
  return { hiddenIds, bug };
}
