import { isUtf8 } from 'node:buffer';
import { legacyHookDecode } from '@exodus/bytes/encoding.js';
import { HttpStatus } from '@nestjs/common';
import { type Encoding, ENCODINGS, type EncodingSample } from '../../contract/encodings';
import { excerptOf } from '../../contract/text';
import { toNfc } from '../../contract/unicode';
import { ApiError, invalid } from '../errors/api-error';
import { SHEET_MESSAGES } from './sheet.messages';

export interface TextFile {
  bytes: Buffer;
  /** For a file that is not Unicode. A byte-order mark goes before it. */
  encoding?: Encoding;
}

const SAMPLE_CELLS = 5;
const SAMPLE_CELL_LENGTH = 40;

/** Nothing if the bytes are not text in that encoding. */
function textIn({ bytes, encoding }: TextFile): string | undefined {
  const text = legacyHookDecode(bytes, encoding ?? 'utf-8');
  const isMisread = text.includes('\0') || (text.includes('\ufffd') && !isUtf8(bytes));
  return isMisread ? undefined : text;
}

function sampleOf(bytes: Buffer, encoding: Encoding): EncodingSample[] {
  const text = textIn({ bytes, encoding });
  // Anything else that is read as UTF-16 becomes one line of Chinese.
  if (!text || (encoding.startsWith('utf') && !/[\r\n]/.test(text))) return [];
  const cells = new Set<string>();
  for (const [cell] of text.matchAll(/[^,;|"\t\r\n]+/g)) {
    if (/[^ -~]/.test(cell)) cells.add(toNfc(excerptOf(cell, SAMPLE_CELL_LENGTH)));
    if (cells.size === SAMPLE_CELLS) break;
  }
  return [{ encoding, cells: [...cells] }];
}

/** Bytes do not tell one code page from another, so the person is asked, and shown how each would read. */
export function decodeText(file: TextFile): string {
  const { bytes, encoding } = file;
  if (bytes.toString('latin1', 0, 4) === '%PDF') throw invalid('file', SHEET_MESSAGES.notText);
  // UTF-8 stays UTF-8, whatever was chosen for the file before it.
  const text = textIn({ bytes }) ?? (encoding && textIn(file));
  if (text !== undefined) return text;

  const encodings = ENCODINGS.flatMap((each) => sampleOf(bytes, each));
  if (encodings.length === 0) throw invalid('file', SHEET_MESSAGES.notText);
  const message = encoding
    ? SHEET_MESSAGES.wrongEncoding({ encoding })
    : SHEET_MESSAGES.chooseEncoding;
  throw new ApiError(HttpStatus.BAD_REQUEST, message, {
    errors: { encoding: message },
    data: { encodings },
  });
}
