import { shiftWeek } from '../../server/contract/dates';
import { FeedbackService } from '../../server/performance/feedback/feedback.service';
import { ClientReportsService } from '../../server/planning/client-reports/client-reports.service';
import { CloseWeek } from '../../server/planning/closed-weeks/close-week';
import { TaskCreator } from '../../server/work/tasks/task-creator';
import { WeekGoalsService } from '../../server/work/week-goals/week-goals.service';
import type { Who } from './people';
import type { SampleStudio } from './sample-studio';

const FEEDBACK: [Who, string, number | null][] = [
  ['member', 'The basket went well. Waiting for the payment account cost me a day.', 4],
  ['frontend', 'Clear designs made this week easy.', 5],
  ['freelancer', 'I would like test cards sooner.', null],
];

export async function seedWeekReview(studio: SampleStudio): Promise<void> {
  const project_id = await studio.projectIdOf('Storefront');
  const week = { project_id, week_time_id: shiftWeek(studio.monday, -1) };
  const missed = await studio
    .as('lead', WeekGoalsService)
    .create({ ...week, name: 'Past orders', type: 'UI', status: 'IN_PROGRESS' });
  await studio.as('lead', TaskCreator).create({
    project_id,
    week_goal_id: missed.id,
    name: 'Download an invoice',
    status: 'TO_DO',
    member_ids: [studio.idOf('frontend')],
    estimate_hour: 3,
  });
  await studio.as('lead', CloseWeek).run(week);
  await studio.as('lead', ClientReportsService).publish({
    ...week,
    summary:
      'Sample report: the basket is done. Past orders slip a week, and card payments are next.',
  });
  for (const [who, feedback, rating] of FEEDBACK)
    for (const week_time_id of [week.week_time_id, ...(who === 'member' ? [] : [studio.monday])])
      await studio.as(who, FeedbackService).give({ project_id, week_time_id, feedback, rating });
}
