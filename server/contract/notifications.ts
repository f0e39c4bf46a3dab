/** When one change gives a person several reasons to hear of it, the earliest here is told. */
export const NOTIFICATION_ACTIONS = [
  'MENTIONED',
  'ASSIGN_PM',
  'ASSIGN_PO',
  'ASSIGN_TECH_LEAD',
  'ASSIGN_QC',
  'ASSIGN_MEMBER',
  'UNASSIGN_MEMBER',
  'APPROVED',
  'REJECTED',
  'ASSIGN',
  'UNASSIGN',
  'DELETE',
  'COMMENT',
  'MOVE',
  'UPDATE',
  'REMIND',
] as const;
export type NotificationAction = (typeof NOTIFICATION_ACTIONS)[number];

export const NOTIFICATIONS_PAGE_SIZE = 20;

/** The bell counts no further past what it lists. */
export const BELL_COUNTS_UP_TO = 120;

/** Without a choice, a member hears of what they made, work on or have commented on. */
export const FOLLOW_CHOICES = ['FOLLOW', 'DEFAULT', 'MUTE'] as const;
export type FollowChoice = (typeof FOLLOW_CHOICES)[number];

/** Mentions, assignments and decisions are told in spite of a mute. */
export const MUTED_ACTIONS: NotificationAction[] = [
  'DELETE',
  'COMMENT',
  'MOVE',
  'UPDATE',
  'REMIND',
];
