import { groupBy } from '../utils/collections';
import { type Merge, type Sheet, tidy } from './grid';

/** Follows the cells that are merged down a column. Ask for each row under the header, in order. */
export class MergedCells {
  private readonly byTop: Map<number, Merge[]>;
  private readonly latest = new Map<number, Merge>();

  constructor(private readonly sheet: Sheet) {
    this.byTop = groupBy(sheet.merges, ({ top }) => top);
  }

  /** The texts of merges that start above the row and cover it, by column. */
  textsFromAbove(row: number): Map<number, string> {
    const texts = new Map<number, string>();
    for (const [place, { top, bottom }] of this.latest) {
      const text = row <= bottom && tidy(this.sheet.grid[top - 1]?.[place] ?? '');
      if (text) texts.set(place, text);
      else this.latest.delete(place);
    }
    for (const merge of this.byTop.get(row) ?? []) this.latest.set(merge.place, merge);
    return texts;
  }
}
