import { shiftDay, shiftWeek } from '../../server/contract/dates';
import type { ManagementGoalStatus } from '../../server/contract/management-goals';
import { GoalLogsService } from '../../server/performance/management-goals/goal-logs.service';
import type { CreateManagementGoal } from '../../server/performance/management-goals/goals.dto';
import { ManagementGoalsService } from '../../server/performance/management-goals/goals.service';
import { assertDefined, pick } from '../../server/platform/utils/collections';
import type { Who } from './people';
import { richText, type SampleStudio } from './sample-studio';

interface SampleManagementGoal {
  owner: Who;
  assignee?: Who;
  name: string;
  description: string;
  status: ManagementGoalStatus;
  project?: string;
  team?: string;
  dueInWeeks: number;
  /** One a week, the latest last. */
  progress: string[];
}

const SAMPLE_MANAGEMENT_GOALS: SampleManagementGoal[] = [
  {
    owner: 'lead',
    assignee: 'member',
    name: 'Bring checkout under two seconds',
    description: 'Measured at the 95th percentile, from the basket to the confirmation.',
    status: 'IN_PROGRESS',
    project: 'Storefront',
    dueInWeeks: 4,
    progress: [
      'It takes 4.1 s today. Most of that is the stock check.',
      'The stock check is one query now: 2.9 s.',
      'Shipping rates are cached: 2.3 s. The payment call is next.',
    ],
  },
  {
    owner: 'lead',
    name: 'Interview ten customers this quarter',
    description: 'Each interview ends in a one-page note for the whole team.',
    status: 'OPEN',
    team: 'Product',
    dueInWeeks: 9,
    progress: ['The questions are agreed, and three calls are booked.'],
  },
  {
    owner: 'growth',
    name: 'Publish four case studies',
    description: 'One for each tribe, and one about the studio itself.',
    status: 'IN_PROGRESS',
    team: 'Growth',
    dueInWeeks: -1,
    progress: ['Two are out.', 'The third awaits approval.'],
  },
  {
    owner: 'member',
    name: 'Give a talk on query plans',
    description: 'Half an hour, with examples from our own projects.',
    status: 'COMPLETED',
    dueInWeeks: -2,
    progress: ['The outline is ready.', 'Given. The slides are shared.'],
  },
];

const WEEK_MS = 7 * 24 * 60 * 60 * 1000;

export async function seedManagementGoals(studio: SampleStudio): Promise<void> {
  for (const sample of SAMPLE_MANAGEMENT_GOALS) {
    const { owner, assignee, progress } = sample;
    const impact = await impactOf(studio, sample);
    const { id: goal_id } = await studio.as(owner, ManagementGoalsService).create({
      ...pick(sample, ['name', 'status']),
      ...impact,
      description: richText(sample.description),
      assignee_id: assignee && studio.idOf(assignee),
      due_date: shiftWeek(shiftDay(studio.monday, 4), sample.dueInWeeks),
    });
    await studio.writeAs(assignee ?? owner, GoalLogsService, async (logs, tx) => {
      for (const [index, text] of progress.entries()) {
        const now = new Date(tx.now.getTime() - (progress.length - 1 - index) * WEEK_MS);
        await logs.create({ ...tx, now }, { goal_id, description: assertDefined(richText(text)) });
      }
    });
  }
}

async function impactOf(
  studio: SampleStudio,
  { project, team }: SampleManagementGoal,
): Promise<Pick<CreateManagementGoal, 'impact_type' | 'impact_entity_id'>> {
  if (project)
    return { impact_type: 'PROJECT', impact_entity_id: await studio.projectIdOf(project) };
  if (team) return { impact_type: 'TEAM', impact_entity_id: studio.ids('team', team) };
  return { impact_type: 'PERSONAL' };
}
