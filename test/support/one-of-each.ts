import { addDocument, DOCUMENTS } from './documents';
import { addSubtask, addTask, GOALS, TASKS } from './factories';
import { addItem, addRelease, ITEMS, RELEASES } from './releases';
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
  edit,
  FEATURES,
  like,
  MILESTONES,
  STEPS,
} from './work';

/** One of each kind, tied to one another, as [path, record]. Each comes before what holds it. */
export async function addOneOfEach({ lead, member }, project, goal) {
  const milestone = await addMilestone(lead, project);
  await edit(lead, GOALS, goal, { milestone_id: milestone.id });
  const task = await addTask(lead, goal, { member_ids: [member.id] });
  const [feature, release] = [await addFeature(lead, project), await addRelease(lead, project)];
  const item = await addItem(lead, release, { member_ids: [member.id] });
  const links = { feature_id: feature.id, week_goal_id: goal.id, release_item_id: item.id };
  const blocker = await addBlocker(lead, project, { week_goal_id: goal.id });
  await addDeliverable(member, goal);
  await like(lead, await addComment(member, task, { content: `@${lead.member.email}` }));
  return [
    [TASKS, await addSubtask(lead, task)],
    [TASKS, task],
    [BUGS, await addBug(lead, project, links)],
    [FEATURES, feature],
    [STEPS, await addStep(lead, blocker)],
    [BLOCKERS, blocker],
    [ITEMS, item],
    [RELEASES, release],
    [GOALS, goal],
    [MILESTONES, milestone],
    [DOCUMENTS, await addDocument(lead, project, { content: 'Text' })],
  ];
}
