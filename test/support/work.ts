import { Caller, dataOf } from './caller';
import { addPerson, addTask, editTask } from './factories';

export const BUGS = '/v1/bugs';
export const BLOCKERS = '/v1/blockers';
export const STEPS = '/v1/blocker-steps';
export const FEATURES = '/v1/features';
export const MILESTONES = '/v1/milestones';
export const DELIVERABLES = '/v1/deliverables';
export const COMMENTS = '/v1/comments';
export const LIKES = '/v1/comment-reactions';
export const NOTIFICATIONS = '/v1/notifications';

/** The people of `addStaffedProject`, for tests that need no more of the cast. */
export async function addTeam(admin: Caller) {
  const [lead, member, freelancer, client] = await Promise.all([
    addPerson(admin, { name: 'Lead', level: 'Lead' }),
    addPerson(admin, { name: 'Member' }),
    addPerson(admin, { name: 'Freelancer', permissions: ['Freelancer'] }),
    addPerson(admin, { name: 'Client', permissions: ['Client'] }),
  ]);
  return { lead, member, freelancer, client };
}

export const read = (by: Caller, path: string, record) => dataOf(by.get(`${path}/${record.id}`));
export const edit = (by: Caller, path: string, record, fields) =>
  dataOf(by.put(`${path}/${record.id}`, fields));
export const remove = (by: Caller, path: string, record) =>
  dataOf(by.delete(`${path}/${record.id}`));
export const listIn = (by: Caller, path: string, project, filter = {}) =>
  dataOf(by.get(path, { project_id: project.id, limit: 1000, ...filter }));
export const idsOf = (records) => records.map(({ id }) => id);

/** The message of an answer that must be a refusal. */
export const refusalOf = async (call, status = 400) => (await call.expect(status)).body.message;

export const addFeature = (by: Caller, project, name = crypto.randomUUID()) =>
  dataOf(by.post(FEATURES, { project_id: project.id, name }));

export async function bugFields(by: Caller, project, fields = {}) {
  const [general] = await dataOf(by.get(FEATURES, { project_id: project.id, limit: 1 }));
  return { project_id: project.id, feature_id: general.id, title: 'Bug', ...fields };
}
export const addBug = async (by: Caller, project, fields = {}) =>
  dataOf(by.post(BUGS, await bugFields(by, project, fields)));

export const blockerFields = (project, fields = {}) => ({
  project_id: project.id,
  name: 'Blocker',
  description: 'No access',
  priority: '20MEDIUM',
  ...fields,
});
export const addBlocker = (by: Caller, project, fields = {}) =>
  dataOf(by.post(BLOCKERS, blockerFields(project, fields)));
export const addStep = (by: Caller, blocker, name = 'Step') =>
  dataOf(by.post(STEPS, { blocker_id: blocker.id, name }));

export const milestoneFields = (project, fields = {}) => ({
  project_id: project.id,
  name: 'Milestone',
  due_date: '2027-01-15',
  ...fields,
});
export const addMilestone = (by: Caller, project, fields = {}) =>
  dataOf(by.post(MILESTONES, milestoneFields(project, fields)));

export async function addDeliverable(by: Caller, goal, value = 'https://example.com/design') {
  const task = await addTask(by, goal, { is_deliverable: true });
  const { deliverable } = await editTask(by, task, { status: 'COMPLETED', deliverable: { value } });
  return read(by, DELIVERABLES, deliverable);
}
export const share = (by: Caller, deliverable) =>
  edit(by, DELIVERABLES, deliverable, { status: 'SHARED' });

function entityTypeOf(record) {
  if ('severity' in record) return 'ISSUE';
  if ('subtasks' in record) return 'TASK';
  return 'project_id' in record ? 'GOAL' : 'PROJECT';
}
export const commentFields = (record, fields = {}) => ({
  entity_id: record.id,
  entity_type: entityTypeOf(record),
  content: 'Comment',
  ...fields,
});
export const addComment = (by: Caller, record, fields = {}) =>
  dataOf(by.post(COMMENTS, commentFields(record, fields)));
export const commentsOn = (by: Caller, record, query = {}) =>
  dataOf(by.get(COMMENTS, { entity_id: record.id, ...query }));
export const like = (by: Caller, comment) =>
  dataOf(by.post(LIKES, { comment_id: comment.id, type: 'LIKE' }));

export const AS_BUG = { severity: 'MAJOR', priority: 'HIGH' };
export const convertToBug = (by: Caller, task) =>
  dataOf(by.post(`/v1/week-goal-tasks/${task.id}/convert-to-bug`, AS_BUG));
export const convertToTask = (by: Caller, bug, fields) =>
  dataOf(by.post(`${BUGS}/${bug.id}/convert-to-task`, fields));
