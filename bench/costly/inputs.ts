// Small inputs that ask for much work. The tests use them too.
import { strToU8, zipSync } from 'fflate';

const MAIN = 'http://schemas.openxmlformats.org/spreadsheetml/2006/main';
const RELATIONS = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';

export const times = <Item>(count: number, itemAt: (index: number) => Item): Item[] =>
  Array.from({ length: count }, (_, index) => itemAt(index));

/** In the order that normalising must reverse. */
export const marks = (pairs: number): string => '\u0301'.repeat(pairs) + '\u0323'.repeat(pairs);

/** Each sheet is the XML of its rows. */
export function workbookOf(sheets: string[], sharedStrings: string[] = []): Buffer {
  const each = (tagOf: (number: number) => string): string =>
    sheets.map((_, index) => tagOf(index + 1)).join('');
  const parts = {
    'xl/workbook.xml': `<workbook xmlns="${MAIN}" xmlns:r="${RELATIONS}"><sheets>${each(
      (n) => `<sheet name="Sheet${n}" sheetId="${n}" r:id="r${n}"/>`,
    )}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${each(
      (n) =>
        `<Relationship Id="r${n}" Type="${RELATIONS}/worksheet" Target="worksheets/sheet${n}.xml"/>`,
    )}<Relationship Id="s" Type="${RELATIONS}/sharedStrings" Target="sharedStrings.xml"/></Relationships>`,
    'xl/sharedStrings.xml': `<sst xmlns="${MAIN}">${sharedStrings.map((text) => `<si><t>${text}</t></si>`).join('')}</sst>`,
    ...Object.fromEntries(
      sheets.map((rows, index) => [
        `xl/worksheets/sheet${index + 1}.xml`,
        `<worksheet xmlns="${MAIN}"><sheetData>${rows}</sheetData></worksheet>`,
      ]),
    ),
  };
  return Buffer.from(
    zipSync(Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)]))),
  );
}

const cell = (address: string, text: string): string =>
  `<c r="${address}" t="inlineStr"><is><t>${text}</t></is></c>`;

/** Each sheet has one value, in the 500th column of the 20,000th row. */
export const farCellWorkbook = (sheets: number): Buffer =>
  workbookOf(times(sheets, () => `<row r="20000">${cell('SF20000', 'x')}</row>`));

/** Every row points to the same description. */
export const sharedTextWorkbook = (rows: number, description: string, status = 'To do'): Buffer => {
  const header = ['Code', 'Name', 'Status', 'Description'].map((text, n) =>
    cell(`${'ABCD'[n]}1`, text),
  );
  const body = times(rows, (index) => {
    const n = index + 2;
    const cells = [cell(`A${n}`, `T${n}`), cell(`B${n}`, `Task ${n}`), cell(`C${n}`, status)];
    return `<row r="${n}">${cells.join('')}<c r="D${n}" t="s"><v>0</v></c></row>`;
  });
  return workbookOf([`<row r="1">${header.join('')}</row>${body.join('')}`], [description]);
};

/** Every header but the first points to the same long text. */
export function longHeadersWorkbook(): Buffer {
  const letters = times(26, (index) => String.fromCharCode(65 + index));
  const headers = letters
    .slice(0, 18)
    .flatMap((first) => letters.map((second) => `<c r="${first}${second}1" t="s"><v>0</v></c>`));
  return workbookOf(
    [
      `<row r="1">${cell('A1', 'Name')}${headers.join('')}</row><row r="2">${cell('A2', 'Task')}</row>`,
    ],
    ['ữ'.repeat(1_000_000)],
  );
}

/** The count of cells misses a row that is numbered so, and the reader makes every row up to it. */
export const bottomlessWorkbook = (): Buffer =>
  workbookOf(['<row r="2e9"><c r="A1"><v>1</v></c></row>']);

/** One row, whose description has 125 tables of 250 columns, each with 250 rows of one cell. */
export function paddedTables(format: 'Jira' | 'Markdown'): Buffer {
  const table =
    format === 'Jira'
      ? `||${'a||'.repeat(250)}\n${'|b\n'.repeat(250)}`
      : `${'a|'.repeat(250)}\n${'-|'.repeat(250)}\n${'b\n'.repeat(250)}`;
  const key = format === 'Jira' ? 'Issue key' : 'Weekline ID';
  return Buffer.from(`Name,${key},Description\nTables,,"${`${table}\n`.repeat(125)}"`);
}

const paragraph = (text: string): string =>
  JSON.stringify({ blocks: [{ type: 'paragraph', data: { text } }] });

/** At the limit, and mostly three bytes to a character. */
export const LONGEST_DESCRIPTION = paragraph(
  'Sửa lỗi đăng nhập ữữữữữữữữữữữữữữữữữữữữữữữữữữữữữữữ '.repeat(3990),
);

/** At the limit, and slow to parse. */
export const DENSEST_DESCRIPTION = paragraph('<b>a</b>'.repeat(24_900));
