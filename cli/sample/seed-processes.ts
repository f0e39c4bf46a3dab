import { shiftDay } from '../../server/contract/dates';
import { ProcessRunner } from '../../server/work/processes/process-runner';
import type { CreateProcess } from '../../server/work/processes/processes.dto';
import { ProcessesService } from '../../server/work/processes/processes.service';
import { TaskCreator } from '../../server/work/tasks/task-creator';
import { WeekGoalsService } from '../../server/work/week-goals/week-goals.service';
import type { Who } from './people';
import type { SampleStudio } from './sample-studio';

interface SampleProcess extends Omit<CreateProcess, 'participants'> {
  participants: [Who, hours: number, deliverable?: string][];
  hasRun?: boolean;
}

const STOREFRONT_PROCESSES: SampleProcess[] = [
  {
    name: 'Weekly regression test',
    day_of_week: 4,
    is_running: true,
    hasRun: true,
    participants: [
      ['qc', 3, 'Test report'],
      ['member', 1],
    ],
  },
  {
    name: 'Update dependencies',
    frequency: 'MONTHLY',
    is_running: true,
    participants: [
      ['member', 2],
      ['frontend', 2],
    ],
  },
  { name: 'Design review', interval: 2, day_of_week: 3, participants: [['designer', 1.5]] },
];

export async function seedProcesses(studio: SampleStudio): Promise<void> {
  const project_id = await studio.projectIdOf('Storefront');
  for (const { participants, hasRun, ...fields } of STOREFRONT_PROCESSES) {
    const { id } = await studio.as('lead', ProcessesService).create({
      ...fields,
      project_id,
      participants: participants.map(([who, working_hours, deliver_label]) => ({
        member_id: studio.idOf(who),
        working_hours,
        deliver_label,
      })),
    });
    if (hasRun) await studio.as('lead', ProcessRunner).runNow(id);
  }

  const goal = { project_id, week_time_id: studio.monday, is_repeated: true };
  const { id: week_goal_id } = await studio
    .as('lead', WeekGoalsService)
    .create({ ...goal, name: 'Keep the client informed', type: 'GOAL' });
  await studio.as('lead', TaskCreator).create({
    ...goal,
    week_goal_id,
    name: 'Send the weekly update',
    member_ids: [studio.idOf('lead')],
    deadline: shiftDay(studio.monday, 4),
    estimate_hour: 1,
  });
}
