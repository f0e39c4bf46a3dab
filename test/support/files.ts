import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Caller, dataOf } from './caller';

export const UPLOAD = '/v1/files/upload';

// Only a file's first bytes tell its type.
const startingWith = (head: string) => Buffer.from(head.padEnd(64, '\0'), 'latin1');
export const PNG = startingWith('\x89PNG\r\n\x1a\n\0\0\0\rIHDR');
export const JPEG = startingWith('\xff\xd8\xff\xe0\0\x10JFIF');
export const MP4 = startingWith('\0\0\0\x20ftypisom\0\0\x02\0isomiso2avc1mp41');
export const PDF = startingWith('%PDF-1.7\n\xe2\xe3\xcf\xd3');
export const isoMedia = (brand: string) => startingWith(`\0\0\0\x14ftyp${brand}\0\0\0\0${brand}`);
export const WEBM = startingWith('\x1a\x45\xdf\xa3\x9f\x42\x86\x81\x01\x42\x82\x84webm');

/** Whole pictures, 60 px wide. */
export const WEBP = readFileSync(join(__dirname, 'pictures/picture.webp'));
export const GIF = readFileSync(join(__dirname, 'pictures/picture.gif'));

export const sendFile = (by: Caller, bytes = PNG, name = 'picture.png') =>
  by.post(UPLOAD).attach('file', Buffer.from(bytes), name);
export const upload = (by: Caller, bytes?, name?) => dataOf(sendFile(by, bytes, name));

/** The answer's `body` is a buffer, whatever its type. */
export const download = (by: Caller, file) => by.get(file.url).responseType('blob');

export const withImage = ({ url }, caption = '') =>
  JSON.stringify({ blocks: [{ type: 'image', data: { file: { url }, caption } }] });
