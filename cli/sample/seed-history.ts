import { monthOf, shiftDay, shiftMonth, shiftWeek, weeksFrom } from '../../server/contract/dates';
import { BonusService } from '../../server/performance/bonus/bonus.service';
import { PointPoster } from '../../server/performance/points/point-poster';
import { known } from '../../server/platform/records';
import { ProjectsService } from '../../server/work/projects/projects.service';
import { TaskCreator } from '../../server/work/tasks/task-creator';
import { WeekGoalsService } from '../../server/work/week-goals/week-goals.service';
import type { Who } from './people';
import { backdated, type SampleStudio } from './sample-studio';

const WEEKS = 12;
const GOALS = ['Fix what visitors report', 'Keep the site fast', 'Publish the new pages'];

/** Their weekly task, its hours, and the weeks in which it was late. */
const ROUTINES: [Who, task: string, hours: number, lateWeeks: number[]][] = [
  ['member', 'Server upkeep', 14, [3]],
  ['frontend', 'Page fixes', 12, [1, 6, 7]],
  ['designer', 'New banners', 8, [9]],
  ['qc', 'Check the release', 6, []],
  ['lead', 'Plan with the client', 4, [5]],
];

/** A finished project whose weeks fill the reports, the points and a bonus. */
export async function seedHistory(studio: SampleStudio): Promise<void> {
  const start_date = shiftWeek(studio.monday, -WEEKS);
  const { id: project_id } = await studio.as('lead', ProjectsService, (projects, work) =>
    projects.create(work, {
      name: 'Website Care',
      description: 'Sample project: twelve weeks of finished work.',
      status: 'COMPLETED',
      tribe_id: studio.ids('tribe', 'agency-projects'),
      start_date,
      duration: WEEKS,
      member_ids: ROUTINES.map(([who]) => studio.idOf(who)),
    }),
  );
  const goals = await studio.as('lead', WeekGoalsService, (service, work) =>
    service.createMany(
      work,
      weeksFrom(start_date, WEEKS).map(({ id }, index) => ({
        project_id,
        week_time_id: id,
        name: known(GOALS[index % GOALS.length]),
        type: 'GOAL',
        status: index % 5 === 3 ? 'IN_PROGRESS' : 'COMPLETED',
      })),
    ),
  );

  for (const [who, name, hours, lateWeeks] of ROUTINES) {
    await studio.as(who, TaskCreator, async (tasks, work) => {
      for (const [index, { id, week_time_id }] of goals.entries())
        await tasks.create(
          backdated(work, shiftDay(week_time_id, lateWeeks.includes(index) ? 4 : 2)),
          {
            project_id,
            week_goal_id: id,
            name,
            status: 'COMPLETED',
            member_ids: [studio.idOf(who)],
            deadline: shiftDay(week_time_id, 3),
            estimate_hour: hours + (index % 3) * 2,
          },
        );
    });
  }

  await studio.as('admin', PointPoster, (poster, work) =>
    poster.run(work, '', { today: studio.monday, time: '12:00' }),
  );
  for (const monthsBack of [2, 1]) {
    await studio.as('admin', BonusService, async (bonuses, work) => {
      const month = shiftMonth(monthOf(studio.monday), -monthsBack);
      const { id } = await bonuses.propose(work, { month, pool: 30_000_000 });
      if (monthsBack === 2) await bonuses.approve(work, id, {});
    });
  }
}
