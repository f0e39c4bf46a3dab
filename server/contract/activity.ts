/** Stands in a history for a value that is too long to embed, or that its reader may not see. */
export const OMITTED_VALUE = '…';

/** Counting a million lines would take longer than reading a page, so the count stops this far on. */
export const LINES_COUNTED_AHEAD = 5000;
