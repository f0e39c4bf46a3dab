import { dataOf } from '../support/caller';
import { addGoal, addProject, addStaffedProject, GOALS } from '../support/factories';
import { useStudio } from '../support/studio';
import {
  addMilestone,
  addTeam,
  edit,
  milestoneFields,
  MILESTONES,
  read,
  remove,
} from '../support/work';

const studio = useStudio();
let team, lead, client, project, goal;
beforeAll(async () => {
  team = await addTeam(studio.admin);
  ({ lead, client } = team);
});
beforeEach(async () => {
  project = await addStaffedProject(team);
  goal = await addGoal(lead, project);
});

it('lists milestones by due date, with their goals completed as progress', async () => {
  const late = await addMilestone(lead, project, { name: 'Launch', due_date: '2027-03-01' });
  await addMilestone(lead, project, { name: 'Beta' });
  await edit(lead, GOALS, goal, { milestone_id: late.id, status: 'COMPLETED' });
  await addGoal(lead, project, { milestone_id: late.id });
  await remove(lead, GOALS, await addGoal(lead, project, { milestone_id: late.id }));
  expect(await dataOf(client.get(MILESTONES, { project_id: project.id }))).toMatchObject([
    { name: 'Beta', total_goals: 0 },
    { name: 'Launch', total_goals: 2, completed_goals: 1 },
  ]);
});

it('leaves its goals, without a milestone, when it is deleted', async () => {
  const milestone = await addMilestone(lead, project);
  const inIt = { milestone_id: milestone.id };
  await edit(lead, GOALS, goal, inIt);
  await edit(lead, MILESTONES, milestone, { name: 'Beta' });
  expect(await dataOf(lead.get(GOALS, inIt))).toMatchObject([{ milestone: { name: 'Beta' } }]);

  await remove(lead, MILESTONES, milestone);
  expect(await read(lead, GOALS, goal)).toMatchObject({ milestone_id: null, milestone: null });
  expect(await dataOf(lead.get(GOALS, inIt))).toEqual([]);
  await lead.put(`${GOALS}/${goal.id}`, inIt).expect(400);
});

it('belongs to one project, which must have goals', async () => {
  const foreign = await addMilestone(lead, await addProject(lead));
  await lead.put(`${GOALS}/${goal.id}`, { milestone_id: foreign.id }).expect(400);
  await lead.put(`${MILESTONES}/${foreign.id}`, { project_id: project.id }).expect(400);
  const withoutGoals = await addProject(lead, { management_type: 'TASK' });
  await lead.post(MILESTONES, milestoneFields(withoutGoals)).expect(409);
});
