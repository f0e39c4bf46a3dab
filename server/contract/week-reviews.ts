import type { Day } from './dates';
import { defineMessages } from './messages';
import { projectPath } from './pages';

export const REPORT_SECTIONS = defineMessages('reportSection', {
  met: 'Met',
  missed: 'Missed',
  next_week: "Next week's plan",
  deliverables: 'Deliverables',
  blockers: 'Blockers',
  bugs_opened: 'Bugs opened',
  bugs_resolved: 'Bugs resolved',
});

export type ReportSection = keyof typeof REPORT_SECTIONS;

export const WEEK_REVIEWS = ['close', 'report', 'feedback', 'analytics'] as const;
export type WeekReview = (typeof WEEK_REVIEWS)[number];

export const weekReviewPath = (
  { project_id, week_time_id }: { project_id: string; week_time_id: Day },
  review: WeekReview,
): string => `${projectPath(project_id)}?week=${week_time_id}&review=${review}`;

export const HIGHEST_RATING = 5;
