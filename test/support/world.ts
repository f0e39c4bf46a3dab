import { dataOf } from './caller';
import { addDocument } from './documents';
import { addGoal, addStaffedProject, addTask, newEmail, WEEK } from './factories';
import { upload } from './files';
import { bill, draft, log, setBilling, setCost, submit, TIMERS, unusedMonday } from './hours';
import { addKpi, addManagementGoal, logProgress, logValue } from './performance';
import { addBonus, addUnconfirmed, approveBonus } from './points';
import { addItem, addRelease, ASK } from './releases';
import { addProcess } from './schedules';
import {
  addBlocker,
  addBug,
  addComment,
  addDeliverable,
  addFeature,
  addMilestone,
  addStep,
  like,
  share,
} from './work';

/** One record of each kind, made when it is first awaited. Worlds may share a project. */
export function newWorld(team, visibility = 'PRIVATE', sharedProject?) {
  const { lead, member, client } = team;
  const newClient = newEmail();
  const stakeholder_emails = [client.member.email, newClient];
  async function addBilledProject() {
    const project = await addStaffedProject(team, { visibility });
    await setBilling(lead, project, { method: 'FIXED' });
    return project;
  }
  const makers = {
    ownProject: () => addStaffedProject(team, { visibility, stakeholder_emails }),
    project: () => sharedProject ?? world.ownProject,
    goal: async () => addGoal(lead, await world.project),
    task: async () => addTask(lead, await world.goal),
    bug: async () => addBug(lead, await world.project),
    clientsBug: async () => addBug(client, await world.project),
    feature: async () => addFeature(lead, await world.project),
    blocker: async () => addBlocker(lead, await world.project),
    step: async () => addStep(lead, await world.blocker),
    process: async () => addProcess(lead, await world.project, [member]),
    kpi: () => addKpi(lead, [member]),
    kpiLog: async () => logValue(member, await world.kpi, 1),
    managementGoal: () => addManagementGoal(lead, { assignee_id: member.id }),
    goalLog: async () => logProgress(member, await world.managementGoal),
    unconfirmed: async () => addUnconfirmed(member, await world.goal),
    bonus: () => addBonus(team.admin, member),
    approvedBonus: async () => approveBonus(team.exec, await addBonus(team.admin, member)),
    milestone: async () => addMilestone(lead, await world.project),
    deliverable: async () => addDeliverable(member, await world.goal),
    sharedDeliverable: async () => share(lead, await addDeliverable(member, await world.goal)),
    comment: async () => addComment(member, await world.project),
    release: async () => addRelease(lead, await world.project),
    askedRelease: async () => addRelease(lead, await world.project, ASK),
    releaseItem: async () => addItem(lead, await world.release),
    document: async () => addDocument(member, await world.project),
    sharedDocument: async () => addDocument(member, await world.project, { is_shared: true }),
    globalDocument: () => addDocument(member),
    internalComment: async () => addComment(member, await world.project, { is_internal: true }),
    like: async () => like(member, await world.comment),
    timeEntry: async () => log(member, await world.project, unusedMonday(), 1),
    timesheet: async () => (await submit(member, (await world.timeEntry).date))[0],
    timer: async () => dataOf(member.post(TIMERS, { project_id: (await world.ownProject).id })),
    costRate: () => setCost(team.exec, member, 400_000, unusedMonday()),
    billedProject: () => addBilledProject(),
    draftStatement: async () => draft(lead, await world.billedProject, WEEK),
    statement: async () => bill(lead, await addBilledProject(), WEEK),
    file: async () => {
      const { url } = await upload(member);
      await addComment(member, await world.project, { attachments: [{ url }] });
      return { id: url.split('/').at(-1) };
    },
  };

  const world = { newClient };
  for (const [name, make] of Object.entries(makers)) {
    let made;
    Object.defineProperty(world, name, { get: () => (made ??= make()) });
  }
  return world;
}
