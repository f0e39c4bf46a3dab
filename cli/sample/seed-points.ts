import { monthOf, shiftMonth, shiftWeek } from '../../server/contract/dates';
import { BonusService } from '../../server/performance/bonus/bonus.service';
import { PointPoster } from '../../server/performance/points/point-poster';
import { PointsService } from '../../server/performance/points/points.service';
import type { SampleStudio } from './sample-studio';

/** Posts the weeks that have ended, with one bonus approved and one proposed. */
export async function seedPoints(studio: SampleStudio): Promise<void> {
  await studio.as('admin', PointPoster, (poster, work) =>
    poster.run(work, '', { today: studio.monday, time: '12:00' }),
  );
  await studio.as('admin', PointsService, (points, work) =>
    points.adjust(work, {
      member_id: studio.idOf('member'),
      week_time_id: shiftWeek(studio.monday, -2),
      points: 5,
      reason: 'On call at the weekend',
    }),
  );
  for (const monthsBack of [2, 1]) {
    await studio.as('admin', BonusService, async (bonuses, work) => {
      const month = shiftMonth(monthOf(studio.monday), -monthsBack);
      const { id } = await bonuses.propose(work, { month, pool: 30_000_000 });
      await bonuses.adjust(work, id, {
        member_id: studio.idOf('hr'),
        amount: 2_000_000,
        reason: 'Hiring earns no points',
      });
      if (monthsBack === 2) await bonuses.approve(work, id, {});
    });
  }
}
