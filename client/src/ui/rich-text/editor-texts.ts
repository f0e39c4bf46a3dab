import type { I18nDictionary } from '@editorjs/editorjs';
import { t } from '@contract/message-text';

/** Editor.js and its tools look their words up by the English. */
export const EDITOR_TEXTS: I18nDictionary = {
  ui: {
    blockTunes: {
      toggler: { 'Click to tune': t('Click to tune'), 'or drag to move': t('or drag to move') },
    },
    inlineToolbar: { converter: { 'Convert to': t('Convert to') } },
    toolbar: { toolbox: { Add: t({ context: 'editor', template: 'Add' }) } },
    popover: {
      Filter: t({ context: 'editor', template: 'Filter' }),
      'Nothing found': t('Nothing found'),
      'Convert to': t('Convert to'),
    },
  },
  toolNames: {
    Text: t({ context: 'editor', template: 'Text' }),
    Heading: t({ context: 'editor', template: 'Heading' }),
    'Unordered List': t('Unordered List'),
    'Ordered List': t('Ordered List'),
    Checklist: t('Checklist'),
    Code: t({ context: 'editor', template: 'Code' }),
    Table: t('Table'),
    Image: t('Image'),
    Link: t('Link'),
    Bold: t('Bold'),
    Italic: t('Italic'),
    InlineCode: t('Inline code'),
  },
  tools: {
    link: { 'Add a link': t('Add a link') },
    stub: {
      'The block can not be displayed correctly.': t('The block can not be displayed correctly.'),
    },
    convertTo: { 'Convert to': t('Convert to') },
    header: Object.fromEntries(
      [1, 2, 3].map((level) => [
        // eslint-disable-next-line weekline/no-bare-text -- the tool's key
        `Heading ${level}`,
        t('Heading {level}', { level }),
      ]),
    ),
    list: {
      Unordered: t({ context: 'editor', template: 'Unordered' }),
      Ordered: t({ context: 'editor', template: 'Ordered' }),
      Checklist: t('Checklist'),
      'Start with': t('Start with'),
      'Counter type': t('Counter type'),
      Numeric: t({ context: 'editor', template: 'Numeric' }),
      'Lower Roman': t('Lower Roman'),
      'Upper Roman': t('Upper Roman'),
      'Lower Alpha': t('Lower Alpha'),
      'Upper Alpha': t('Upper Alpha'),
    },
    code: { 'Enter a code': t('Enter a code') },
    table: {
      'Add column to left': t('Add column to left'),
      'Add column to right': t('Add column to right'),
      'Delete column': t('Delete column'),
      'Add row above': t('Add row above'),
      'Add row below': t('Add row below'),
      'Delete row': t('Delete row'),
      Heading: t({ context: 'editor', template: 'Heading' }),
      'With headings': t('With headings'),
      'Without headings': t('Without headings'),
      Stretch: t('Stretch'),
      Collapse: t({ context: 'editor', template: 'Collapse' }),
    },
    image: {
      Caption: t('Caption'),
      'With caption': t('With caption'),
      'Select an Image': t('Select an Image'),
      'Couldn’t upload image. Please try another.': t('Couldn’t upload image. Please try another.'),
    },
  },
  blockTunes: {
    delete: { Delete: t('Delete'), 'Click to delete': t('Click to delete') },
    moveUp: { 'Move up': t('Move up') },
    moveDown: { 'Move down': t('Move down') },
  },
};
