import { shiftWeek, weeksFrom } from '../../server/contract/dates';
import { AllocationsService } from '../../server/planning/allocations/allocations.service';
import { BudgetsService } from '../../server/planning/budgets/budgets.service';
import { idsOf, known } from '../../server/platform/records';
import type { Who } from './people';
import type { SampleStudio } from './sample-studio';

/** Hours a week, from this many weeks back until three ahead. */
const PLANS: Record<
  string,
  { weeksBack: number; budget?: number; hours: Partial<Record<Who, number>> }
> = {
  Storefront: {
    weeksBack: 8,
    budget: 120,
    hours: { lead: 16, member: 32, frontend: 28, designer: 20, freelancer: 16 },
  },
  'Loyalty App': { weeksBack: -2, hours: { lead: 12, member: 12 } },
};
const WEEKS_AHEAD = 3;

export async function seedPlans(studio: SampleStudio): Promise<void> {
  for (const [name, { weeksBack, budget, hours }] of Object.entries(PLANS)) {
    const project_id = await studio.projectIdOf(name);
    const [first, ...later] = idsOf(
      weeksFrom(shiftWeek(studio.monday, -weeksBack), weeksBack + WEEKS_AHEAD + 1),
    );
    await studio.as('admin', AllocationsService, async (allocations, work) => {
      for (const [who, each] of Object.entries(hours))
        await allocations.set(work, {
          project_id,
          week_time_id: known(first),
          member_id: studio.idOf(who as Who),
          hours: each,
        });
      for (const week_time_id of later)
        await allocations.copyWeek(work, { week_time_id, project_ids: [project_id] });
    });
    if (!budget) continue;
    await studio.as('lead', BudgetsService, async (budgets, work) => {
      for (const week_time_id of later)
        await budgets.setBudget(work, project_id, { week_time_id, hours: budget });
      await budgets.extend(work, {
        project_id,
        duration: 1,
        project_type: 'INTERNAL',
        reason: 'Polish at our own cost',
      });
    });
  }
}
