export const TRASH_DAYS = 30;

/** For so long, an undo can also put back when and by whom work was finished. */
export const UNDO_MINUTES = 5;

/** What holds others comes before them, which is the order in which they are restored. */
export const TRASH_KINDS = [
  'project',
  'milestone',
  'goal',
  'task',
  'release',
  'release-item',
  'feature',
  'bug',
  'blocker',
  'step',
  'document',
] as const;
export type TrashKind = (typeof TRASH_KINDS)[number];

/** What goes into the trash together with a record of each kind. */
export const NOUNS_INSIDE: Partial<Record<TrashKind, string>> = {
  goal: 'task',
  task: 'sub-task',
  release: 'item',
  blocker: 'step',
};
