import { defineMessages, type Message, type Words } from '../../contract/messages';

export const RICH_TEXT_MESSAGES = defineMessages('richText', {
  tooLong:
    'The {field} must be at most {max} characters as it is stored, where each paragraph or list item adds about 40, and each table cell 3',
  tooManyMarks: 'The {field} must have at most {max} accent marks on one letter',
  tooDeep: 'The {field} nests tags more than {max} deep',
  notText: 'The {field} must be text or an Editor.js document',
  unknownBlock:
    'The {field} may hold only paragraph, header, quote, list, code, table and image blocks',
  foreignImage: 'The {field} may show only images that were uploaded here',
  textMissing: 'The {field} has a block whose text is missing',
  listMissing: 'The {field} is not an Editor.js document: a list is missing',
  malformedBlock: 'The {field} is not an Editor.js document: a block is malformed',
});

/** Whoever catches it knows the field's name. */
export class RichTextError extends Error {
  constructor(readonly reasonFor: (params: { field: Words }) => Message) {
    super();
  }
}
