import { Readable } from 'node:stream';
import { Logger, StreamableFile } from '@nestjs/common';
import type { Response } from 'express';
import { LIMITS } from '../../contract/limits';
import { inTimeSlices } from '../utils/time-slices';

const WRITE_LENGTH = 64 * 1024;
const logger = new Logger('StreamedAnswer');

async function* joined(pieces: AsyncIterable<string>): AsyncGenerator<string> {
  let text = '';
  for await (const piece of inTimeSlices(pieces)) {
    text += piece;
    if (text.length < WRITE_LENGTH) continue;
    yield text;
    text = '';
  }
  yield text;
}

/** Makes each piece only when the reader is ready for it. */
export function streamedText(
  pieces: AsyncIterable<string>,
  headers: StreamableFile['options'],
): StreamableFile {
  const stream = Readable.from(joined(pieces), { objectMode: false });
  const timer = setTimeout(
    () => stream.destroy(new Error('The answer was not read in time')),
    LIMITS.answerMinutes * 60_000,
  );
  stream.once('close', () => clearTimeout(timer));
  return (
    new StreamableFile(stream, headers)
      // Nest would end the answer normally, and half a file would pass for a whole one.
      .setErrorHandler((error, response) => {
        logger.error({ failure: error.stack });
        (response as unknown as Response).destroy();
      })
  );
}
