import type { RichTextBlock } from '@contract/rich-text';
import { inlineTextOf } from '@contract/rich-text-lines';

/** A larger table would freeze the editor, so it arrives as a line of text for each row. */
const MOST_CELLS = 10_000;

type ReadCell = (cell: HTMLTableCellElement) => RichTextBlock[];

/** A merged cell's text stands in its first place, and the others that it covers stay empty. */
function gridOf(rows: HTMLTableRowElement[], read: ReadCell): string[][] {
  const coveredUntil: number[] = [];
  return rows.map(({ cells }, row) => {
    const texts: string[] = [];
    for (const cell of cells) {
      while ((coveredUntil[texts.length] ?? 0) > row) texts.push('');
      const width = cell.nextElementSibling || cell.rowSpan !== 1 ? cell.colSpan : 1;
      for (let column = 0; column < width; column += 1) {
        coveredUntil[texts.length] = row + (cell.rowSpan || rows.length);
        texts.push(column === 0 ? inlineTextOf(read(cell)) : '');
      }
    }
    return texts;
  });
}

export function blocksOfTable(table: HTMLTableElement, read: ReadCell): RichTextBlock[] {
  const rows = [...table.rows];
  const isLayout =
    table.matches('[role="presentation"]') || rows.every(({ cells }) => cells.length < 2);
  if (isLayout) return rows.flatMap(({ cells }) => [...cells].flatMap(read));

  const content = gridOf(rows, read);
  const width = content.reduce((most, { length }) => Math.max(most, length), 0);
  if (width * content.length > MOST_CELLS)
    return content.map((cells) => ({ type: 'paragraph', data: { text: cells.join(' | ') } }));
  const withHeadings = !!table.tHead || !rows[0]?.querySelector('td');
  return [{ type: 'table', data: { withHeadings, content } }];
}
