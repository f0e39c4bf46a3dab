import { isUtf8 } from 'node:buffer';
import { HttpStatus } from '@nestjs/common';
import { type RequestHandler, text } from 'express';
import { LIMITS } from '../../contract/limits';
import type { Message } from '../../contract/messages';
import { UNSUBSCRIBE_PATH } from '../../contract/pages';
import { ApiError, tooLarge } from '../errors/api-error';
import { REQUEST_MESSAGES } from '../errors/request.messages';
import { cleanInput, parseJson } from '../input/clean-input';
import { isPlainObject } from '../utils/collections';

const badBody = (message: Message): ApiError => new ApiError(HttpStatus.BAD_REQUEST, message);

const read = text({
  limit: LIMITS.jsonBodyBytes,
  // Whatever the Content-Type says: skipping a mislabelled body would acknowledge a lost write.
  type: () => true,
  verify: (_request, _response, bytes, encoding) => {
    if (/^utf-?8$/.test(encoding) && !isUtf8(bytes)) throw new Error('it is not UTF-8 text');
  },
});

const TOO_LARGE = REQUEST_MESSAGES.bodyTooLarge({ megabytes: LIMITS.jsonBodyBytes / 1024 / 1024 });

const notJson = ({ message }: Error): ApiError =>
  badBody(REQUEST_MESSAGES.notJson({ reason: message }));

function cleanBody(json: unknown): unknown {
  try {
    const body = typeof json === 'string' && json ? parseJson(json) : {};
    if (!isPlainObject(body)) throw badBody(REQUEST_MESSAGES.notJsonObject);
    return cleanInput(body);
  } catch (error) {
    throw error instanceof SyntaxError ? notJson(error) : error;
  }
}

/** These routes read their own bodies, as streams. */
const UPLOAD_PATH = /(^\/files\/(multiple-)?upload|\/import)\/?$/i;

export const jsonBody: RequestHandler = (request, response, next) => {
  if (UPLOAD_PATH.test(request.path)) return next();
  // Mail providers post a form here, and the route needs nothing from it.
  if (request.path === UNSUBSCRIBE_PATH) return next();
  // The parser would read all of an oversize body before it answers.
  if (Number(request.headers['content-length']) > LIMITS.jsonBodyBytes)
    return next(tooLarge(TOO_LARGE));

  read(request, response, (error?: unknown) => {
    if (error instanceof Error) {
      const isTooLarge = 'type' in error && error.type === 'entity.too.large';
      return next(isTooLarge ? tooLarge(TOO_LARGE) : notJson(error));
    }
    try {
      request.body = cleanBody(request.body);
    } catch (refusal) {
      return next(refusal);
    }
    next();
  });
};
