import type { Feature } from 'write-excel-file/node';
import {
  getOrderOfSiblings,
  insertElementMarkupAccordingToOrderOfSiblings,
} from 'write-excel-file/utility';

const SHEET_FILE = 'xl/worksheets/sheet{id}.xml';

const SHEET_ELEMENTS = [
  '<sheetPr><pageSetUpPr fitToPage="1"/></sheetPr>',
  '<printOptions gridLines="1"/>',
  // &A is the sheet's name, and &P of &N its page.
  '<headerFooter><oddHeader>&amp;L&amp;A&amp;R&amp;P / &amp;N</oddHeader></headerFooter>',
];

/** Excel calls a file corrupt unless its elements are in the standard's order. */
function withElement(xml: string, element: string): string {
  const order = getOrderOfSiblings(SHEET_FILE, 'worksheet') ?? [];
  return insertElementMarkupAccordingToOrderOfSiblings(xml, element, order, 'worksheet');
}

function withRepeatedHeader(xml: string, sheetName: string): string {
  const titles = `<definedName name="_xlnm.Print_Titles" localSheetId="0">'${sheetName}'!$1:$1</definedName>`;
  return xml.replace('<definedNames/>', () => `<definedNames>${titles}</definedNames>`);
}

/** Prints a sheet one page wide, with its name and its header on each page. */
export const printLayoutOf = <Content>(sheetName: string): Feature<Content> => ({
  files: {
    transform: {
      [SHEET_FILE]: {
        transform: (xml) =>
          SHEET_ELEMENTS.reduce(withElement, xml).replace(
            '<pageSetup ',
            '<pageSetup fitToHeight="0" ',
          ),
      },
      'xl/workbook.xml': { transform: (xml) => withRepeatedHeader(xml, sheetName) },
    },
  },
});
