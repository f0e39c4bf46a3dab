import { defineMessages } from './messages';

/** What a text file may be in, if it is neither UTF-8 nor marked as UTF-16. The names are the web's. */
export const ENCODING_LABELS = defineMessages('encodingName', {
  'windows-1258': 'Vietnamese',
  'windows-1252': 'Western European',
  macintosh: 'Western European, from a Mac',
  'windows-1250': 'Central European',
  'windows-1251': 'Cyrillic',
  'windows-1254': 'Turkish',
  'windows-874': 'Thai',
  shift_jis: 'Japanese',
  'euc-kr': 'Korean',
  gbk: 'Simplified Chinese',
  big5: 'Traditional Chinese',
  'utf-16le': 'Unicode, little-endian',
  'utf-16be': 'Unicode, big-endian',
});

export type Encoding = keyof typeof ENCODING_LABELS;
export const ENCODINGS = Object.keys(ENCODING_LABELS) as Encoding[];

/** How a file would read in one encoding. */
export interface EncodingSample {
  encoding: Encoding;
  /** Its first cells that encodings read differently. */
  cells: string[];
}
