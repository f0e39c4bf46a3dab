/** What the activity log can be filtered by, each with the noun that its lines use. */
/** Stands in a history for a value that is too long to embed, or that its reader may not see. */
export const OMITTED_VALUE = '…';

export const LOGGED_KINDS = {
  member: 'member',
  role: 'job role',
  team: 'team',
  tribe: 'tribe',
  settings: 'studio',
  project: 'project',
  goal: 'goal',
  task: 'task',
  bug: 'bug',
  feature: 'feature',
  blocker: 'blocker',
  step: 'step',
  milestone: 'milestone',
  deliverable: 'deliverable',
  release: 'release',
  'release-item': 'release item',
  document: 'document',
  process: 'process',
  kpi: 'KPI',
  'management-goal': 'management goal',
  comment: 'comment',
  'time-request': 'time request',
  holiday: 'holiday',
  allowance: 'allowance',
  'locked-month': 'payroll month',
  'payment-request': 'payment request',
  plan: 'resource plan',
  week: 'week',
  'client-report': 'client report',
  feedback: 'weekly feedback',
  points: 'points',
  bonus: 'bonus',
  import: 'import',
  export: 'export',
} as const;

export type LoggedKind = keyof typeof LOGGED_KINDS;

/** Counting a million lines would take longer than reading a page, so the count stops this far on. */
export const LINES_COUNTED_AHEAD = 5000;
