import { monthOf, shiftDay, shiftMonth, shiftWeek } from '../../server/contract/dates';
import { BonusService } from '../../server/performance/bonus/bonus.service';
import { ConfirmationsService } from '../../server/performance/confirmations/confirmations.service';
import { PointPoster } from '../../server/performance/points/point-poster';
import { PointsService } from '../../server/performance/points/points.service';
import type { ShareSeen } from '../../server/planning/closed-weeks/share-confirmer';
import { TaskCreator } from '../../server/work/tasks/task-creator';
import { WeekGoalsService } from '../../server/work/week-goals/week-goals.service';
import type { Who } from './people';
import type { SampleStudio } from './sample-studio';

/** Work that its assignee estimated. The first is confirmed after its week is posted. */
const OWN_WORK: [Who, name: string, hours: number][] = [
  ['member', 'Renew the certificates', 3],
  ['member', 'Tidy the error logs', 4],
  ['frontend', 'Update the icon set', 2],
];

/** Posts the weeks that have ended, with hours to confirm, one bonus approved and one proposed. */
export async function seedPoints(studio: SampleStudio): Promise<void> {
  const ownWork = await seedOwnWork(studio);
  await studio.as('admin', PointPoster).run('', { today: studio.monday, time: '12:00' });
  await studio.as('lead', ConfirmationsService).confirm(ownWork.slice(0, 1));
  await studio.as('admin', PointsService).adjust({
    member_id: studio.idOf('member'),
    week_time_id: shiftWeek(studio.monday, -2),
    points: 5,
    reason: 'On call at the weekend',
  });
  for (const monthsBack of [2, 1]) {
    await studio.writeAs('admin', BonusService, async (bonuses, tx) => {
      const month = shiftMonth(monthOf(studio.monday), -monthsBack);
      const { id } = await bonuses.propose(tx, { month, pool: 30_000_000 });
      await bonuses.adjust(tx, id, {
        member_id: studio.idOf('hr'),
        amount: 2_000_000,
        reason: 'Hiring earns no points',
      });
      if (monthsBack === 2) await bonuses.approve(tx, id, {});
    });
  }
}

async function seedOwnWork(studio: SampleStudio): Promise<ShareSeen[]> {
  const project_id = await studio.projectIdOf('Website Care');
  const week_time_id = shiftWeek(studio.monday, -1);
  const goal = await studio.as('lead', WeekGoalsService).create({
    project_id,
    week_time_id,
    name: 'Loose ends',
    type: 'GOAL',
    status: 'COMPLETED',
  });
  const shares = [];
  for (const [who, name, hours] of OWN_WORK) {
    const member_id = studio.idOf(who);
    const { id } = await studio.as(who, TaskCreator, shiftDay(week_time_id, 3)).create({
      project_id,
      week_goal_id: goal.id,
      name,
      status: 'COMPLETED',
      member_ids: [member_id],
      estimate_hour: hours,
    });
    shares.push({ record_id: id, member_id, hours });
  }
  return shares;
}
