import { inboxQuery } from '@/features/notifications/queries';
import { processesQuery, processQuery, runsQuery } from '@/features/processes/queries';
import { tasksQuery } from '@/features/tasks/queries';
import { goalsQuery } from '@/features/week-goals/queries';
import { dayIn, DEFAULT_TIME_ZONE, mondayOf } from '../../../server/contract/dates';
import { dataOf } from '../../support/caller';
import { addGoal, addPerson, addProject, addTask, editTask } from '../../support/factories';
import { PROCESSES, tick } from '../../support/schedules';
import { edit, remove } from '../../support/work';
import type { Story } from './converge';

async function newWorld(admin) {
  const lead = await addPerson(admin, { name: 'Lead', level: 'Lead' });
  const freelancer = await addPerson(admin, { name: 'Freelancer', permissions: ['Freelancer'] });
  const project = await addProject(lead, { freelancer_ids: [freelancer.id] });
  const goal = await addGoal(lead, project, { week_time_id: '2020-01-06', is_repeated: true });
  const task = await addTask(lead, goal, { is_repeated: true, member_ids: [freelancer.id] });
  return {
    admin,
    lead,
    freelancer,
    project,
    task,
    process: await dataOf(lead.post(PROCESSES, {})),
  };
}

function screensOf({ project, process }) {
  const today = dayIn(DEFAULT_TIME_ZONE, new Date());
  const shared = [processesQuery({}), processQuery(process.id), runsQuery(process.id)];
  return {
    admin: shared,
    freelancer: [
      ...shared,
      inboxQuery,
      processesQuery({ project_id: project.id }),
      goalsQuery(project.id, mondayOf(today)),
      tasksQuery({ project_id: project.id }, today),
    ],
  };
}

const EDIT = 'PUT /v1/working-processes/{id}';

export const PROCESS_STAGE = { newWorld, screensOf };

export const PROCESS_STORIES: Record<string, Story> = {
  'each change to processes and repeats': [
    [
      'POST /v1/working-processes',
      'a draft',
      ({ lead }) => dataOf(lead.post(PROCESSES, { name: 'Draft' })),
    ],
    [
      EDIT,
      'starting it in a project',
      ({ lead, process, project, freelancer }) =>
        edit(lead, PROCESSES, process, {
          name: 'Check',
          project_id: project.id,
          participants: [{ member_id: freelancer.id, working_hours: 2 }],
          is_running: true,
        }),
    ],
    [
      'POST /v1/working-processes/{id}/run',
      'running it',
      ({ lead, process }) => dataOf(lead.post(`${PROCESSES}/${process.id}/run`)),
    ],
    [
      EDIT,
      'a run and a repeat on schedule',
      async ({ studio, worker }) => {
        await studio.sql('UPDATE working_processes SET next_run_date = next_run_date - 14');
        await tick(worker);
      },
    ],
    [
      'PUT /v1/week-goal-tasks/{id}',
      'ending a series',
      ({ lead, task }) => editTask(lead, task, { is_repeated: false }),
    ],
    [
      'DELETE /v1/working-processes/{id}',
      'deleting it',
      ({ lead, process }) => remove(lead, PROCESSES, process),
    ],
  ],
};
