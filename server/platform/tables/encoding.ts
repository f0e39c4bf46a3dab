import { isUtf8 } from 'node:buffer';
import { decode } from 'iconv-lite';
import { invalid } from '../http/api-error';
// A code page has no mark, so it is told from what its bytes would spell. These patterns are
// matched against the bytes as Latin-1.

/** A tone mark after a vowel, Đ, or ă, ơ and ư where Vietnamese has them. */
const VIETNAMESE =
  /[aeiouyâêôãõý][\xcc\xd2\xde\xec\xf2]|\xd0|\xf0|\xe3[cmnpt]|\xf5(?!e)|\xfd\xf5|[bcdghklmnrstvx]\xfd/gi;
/** Letters that Windows-1258 lacks, where western languages have them. */
const WESTERN = /[b-df-hj-np-tv-xz][\xec\xf2]|\xe3[eos]|\xf5e|[\x8a\x8e\x9a\x9e]/gi;
/** A word with no Latin letter in it, or a symbol inside a word, as other code pages would give. */
const NEITHER =
  /(?<![a-z\xc0-\xff])[\xc0-\xff]{4,}(?![a-z\xc0-\xff])|[a-z][\xa5\xb3\xb9\xbe\xbf\x9f][a-z]|\xa3[a-z]{3}/i;

const SAVE_AS_UTF8 = 'Save it as “CSV UTF-8” or as .xlsx.';

function unicodeFormOf(bytes: Buffer): string | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  const start = bytes.subarray(0, 1000);
  const zerosAt = (parity: number): number =>
    start.filter((byte, index) => byte === 0 && index % 2 === parity).length;
  if (zerosAt(1) > start.length / 4) return 'utf-16le';
  if (zerosAt(0) > start.length / 4) return 'utf-16be';
  return isUtf8(bytes) ? 'utf-8' : undefined;
}

function codePageOf(bytes: Buffer): string {
  const text = bytes.toString('latin1');
  if (text.startsWith('\xef\xbb\xbf'))
    throw invalid('file', `The file mixes UTF-8 with another encoding. ${SAVE_AS_UTF8}`);
  const countOf = (pattern: RegExp): number => text.match(pattern)?.length ?? 0;
  if (NEITHER.test(text))
    throw invalid(
      'file',
      `The file is in neither Unicode nor the Western or Vietnamese code page. ${SAVE_AS_UTF8}`,
    );
  return countOf(VIETNAMESE) > countOf(WESTERN) ? 'windows-1258' : 'windows-1252';
}

/** Reads UTF-8, UTF-16, Windows-1252 and Windows-1258, and drops a byte-order mark. */
export function decodeText(bytes: Buffer): string {
  const text = decode(bytes, unicodeFormOf(bytes) ?? codePageOf(bytes));
  if (text.includes('\0') || text.startsWith('%PDF'))
    throw invalid('file', 'The file is neither CSV nor an .xlsx workbook');
  return text;
}
