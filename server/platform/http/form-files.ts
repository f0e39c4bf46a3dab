import { on } from 'node:events';
import type { Readable } from 'node:stream';
import { finished } from 'node:stream/promises';
import { applyDecorators } from '@nestjs/common';
import { ApiBody, ApiConsumes } from '@nestjs/swagger';
import busboy from 'busboy';
import type { Request } from 'express';
import { FILE_MESSAGES } from '../../contract/files';
import { LIMITS } from '../../contract/limits';
import { defineMessages, type Message, msg } from '../../contract/messages';
import { ApiError, invalid, tooLarge } from '../errors/api-error';
import { cleanText } from '../input/clean-input';

const MESSAGES = defineMessages('form', {
  tooManyFields: 'A form may have at most {max} fields',
  fieldTooLong: "A form's field must be at most {kilobytes} kB",
  broken: 'The upload was cut short or is not a valid form. Try again.',
  nameTooLong: "A file's name must be at most {max} characters",
  tooManyFiles: 'This call takes at most {max, plural, one {one file} other {# files}}',
});

/** For a form's boundaries and headers. */
const FORM_OVERHEAD_BYTES = 64 * 1024;

export interface IncomingFile {
  name: string;
  content: AsyncIterable<Buffer>;
}

interface SizeLimit {
  bytes: number;
  message: Message;
}

interface FormShape {
  most: number;
  limit?: SizeLimit;
  /** Receives the form's other fields. Without it they are dropped. */
  fields?: Map<string, string>;
}

const UPLOAD_LIMIT: SizeLimit = { bytes: LIMITS.fileBytes, message: FILE_MESSAGES.tooLarge };
const FIELD_LIMITS = { fields: 20, fieldSize: FORM_OVERHEAD_BYTES };

export const BINARY = { type: 'string', format: 'binary' };

export const TakesFile = (
  field = 'file',
  schema: object = BINARY,
  others: Record<string, object> = {},
): MethodDecorator =>
  applyDecorators(
    ApiConsumes('multipart/form-data'),
    ApiBody({
      schema: { type: 'object', properties: { [field]: schema, ...others }, required: [field] },
    }),
  );

const broken = (): ApiError => invalid('file', MESSAGES.broken);

function parserFor(request: Request): busboy.Busboy {
  if (!request.is('multipart/form-data')) throw invalid('file', FILE_MESSAGES.none);
  try {
    return busboy({ headers: request.headers, defParamCharset: 'utf8', limits: FIELD_LIMITS });
  } catch {
    throw broken();
  }
}

/** Without control and direction marks, which can disguise an extension. */
function nameOf(sent: string): string {
  const visible = sent
    .toWellFormed()
    .replaceAll('%22', '"')
    .replace(/[\p{Cc}\p{Bidi_Control}]/gu, '');
  const name = cleanText(
    visible,
    'file',
    msg({ context: 'fieldName', template: "A file's name" }),
  ).trim();
  if ([...name].length > LIMITS.fileName)
    throw invalid('file', MESSAGES.nameTooLong({ max: LIMITS.fileName }));
  return name || 'file';
}

async function* withinLimit(stream: Readable, limit: SizeLimit): AsyncGenerator<Buffer> {
  let size = 0;
  try {
    for await (const chunk of stream as AsyncIterable<Buffer>) {
      size += chunk.length;
      if (size > limit.bytes) break;
      yield chunk;
    }
  } catch {
    throw broken();
  }
  if (size > limit.bytes) throw tooLarge(limit.message);
}

/** The files of a multipart form, as they arrive. Each must be read to its end before the next. */
export async function* filesIn(
  request: Request,
  { most, limit = UPLOAD_LIMIT, fields }: FormShape,
): AsyncGenerator<IncomingFile> {
  if (Number(request.headers['content-length']) > most * limit.bytes + FORM_OVERHEAD_BYTES)
    throw tooLarge(limit.message);
  const parser = parserFor(request);
  // A failure may come before a file is read, or after the form was given up.
  parser
    .on('error', () => undefined)
    .on('file', (_field, stream) => stream.on('error', () => undefined));
  // The parser drops the fields past its limit, and one of those may be `dry_run`.
  let refusal: ApiError | undefined;
  if (fields)
    parser
      .once(
        'fieldsLimit',
        () => (refusal = invalid('body', MESSAGES.tooManyFields({ max: FIELD_LIMITS.fields }))),
      )
      .on('field', (name, value, { valueTruncated }) => {
        if (valueTruncated)
          refusal = invalid(
            name,
            MESSAGES.fieldTooLong({ kilobytes: FIELD_LIMITS.fieldSize / 1024 }),
          );
        fields.set(name, value);
      });
  const parts = on(parser, 'file', { close: ['close'] }) as AsyncIterable<
    [string, Readable, Partial<busboy.FileInfo>]
  >;
  finished(request).catch((error: Error) => parser.destroy(error));
  request.pipe(parser);

  let count = 0;
  try {
    for await (const [, stream, { filename }] of parts) {
      // What a browser sends for an empty file input.
      if (!filename) {
        stream.resume();
        continue;
      }
      if (++count > most) throw invalid('file', MESSAGES.tooManyFiles({ max: most }));
      yield { name: nameOf(filename), content: withinLimit(stream, limit) };
    }
  } catch (error) {
    throw error instanceof ApiError ? error : broken();
  } finally {
    // The rest is dropped, not cut off: a browser that cannot finish sending never shows the refusal.
    request.unpipe(parser).resume();
  }
  if (refusal) throw refusal;
  if (count === 0) throw invalid('file', FILE_MESSAGES.none);
}
