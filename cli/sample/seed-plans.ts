import { type Day, shiftWeek, weeksFrom } from '../../server/contract/dates';
import { AllocationsService } from '../../server/planning/allocations/allocations.service';
import { BudgetsService } from '../../server/planning/budgets/budgets.service';
import { idsOf } from '../../server/platform/utils/collections';
import type { Who } from './people';
import type { SampleStudio } from './sample-studio';

interface Plan {
  project: string;
  /** The first and the last, counted from this week. */
  weeks: [number, number];
  hours: Partial<Record<Who, number>>;
}

const PLANS: Plan[] = [
  { project: 'Storefront', weeks: [-8, -6], hours: { lead: 16, member: 16, designer: 28 } },
  {
    project: 'Storefront',
    weeks: [-5, -1],
    hours: { lead: 16, member: 24, frontend: 20, designer: 20, freelancer: 16, qc: 8 },
  },
  {
    project: 'Storefront',
    weeks: [0, 3],
    hours: { lead: 16, member: 28, frontend: 20, designer: 16, freelancer: 16, qc: 16 },
  },
  { project: 'Clinic Booking', weeks: [0, 4], hours: { lead: 8, frontend: 12, designer: 8 } },
  { project: 'Referral Campaign', weeks: [-2, 2], hours: { growth: 24 } },
  { project: 'Referral Campaign', weeks: [0, 0], hours: { member: 8, frontend: 2 } },
  { project: 'Second Office', weeks: [-1, 2], hours: { admin: 6, hr: 12 } },
  { project: 'Loyalty App', weeks: [2, 4], hours: { lead: 12, member: 16 } },
];

const weeksOf = ({ monday }: SampleStudio, [first, last]: Plan['weeks']): Day[] =>
  idsOf(weeksFrom(shiftWeek(monday, first), last - first + 1));

export async function seedPlans(studio: SampleStudio): Promise<void> {
  for (const { project, weeks, hours } of PLANS) {
    const project_id = await studio.projectIdOf(project);
    await studio.writeAs('admin', AllocationsService, async (allocations, tx) => {
      for (const week_time_id of weeksOf(studio, weeks))
        for (const [who, each] of Object.entries(hours))
          await allocations.set(tx, {
            project_id,
            week_time_id,
            member_id: studio.idOf(who as Who),
            hours: each,
          });
    });
  }

  const project_id = await studio.projectIdOf('Storefront');
  await studio.writeAs('lead', BudgetsService, async (budgets, tx) => {
    for (const week_time_id of weeksOf(studio, [-8, 7]))
      await budgets.setBudget(tx, project_id, {
        week_time_id,
        hours: week_time_id < studio.monday ? 100 : 120,
      });
    await budgets.extend(tx, {
      project_id,
      duration: 1,
      project_type: 'INTERNAL',
      reason: 'Polish at our own cost',
    });
  });
}
