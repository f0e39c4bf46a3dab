import { shiftWeek } from '../../server/contract/dates';
import { FeedbackService } from '../../server/performance/feedback/feedback.service';
import { ClientReportsService } from '../../server/planning/client-reports/client-reports.service';
import { CloseWeek } from '../../server/planning/closed-weeks/close-week';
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
  await studio.as('lead', CloseWeek, (closing, work) => closing.run(work, week));
  await studio.as('lead', ClientReportsService, (reports, work) =>
    reports.publish(work, {
      ...week,
      summary: 'Sample report: the basket is done, and card payments are next.',
    }),
  );
  for (const [who, feedback, rating] of FEEDBACK)
    for (const week_time_id of [week.week_time_id, ...(who === 'member' ? [] : [studio.monday])])
      await studio.as(who, FeedbackService, (service, work) =>
        service.give(work, { project_id, week_time_id, feedback, rating }),
      );
}
