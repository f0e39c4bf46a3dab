export const TRASH_DAYS = 30;

/** For so long, an undo can also put back when and by whom work was finished. */
export const UNDO_MINUTES = 5;
