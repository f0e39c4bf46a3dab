import {
  type ArgumentsHost,
  Catch,
  type ExceptionFilter,
  HttpException,
  HttpStatus,
  Logger,
} from '@nestjs/common';
import type { Response } from 'express';
import { ENGLISH, type Locale } from '../../contract/locale';
import { textOf, textsOf } from '../../contract/message-text';
import type { Formatted, MessageParam, Words } from '../../contract/messages';
import type { ApiRequest } from '../access/request-context';
import {
  isDatabaseFull,
  isDatabaseUnavailable,
  isForeignKeyViolation,
  isStatementTimeout,
  isUniqueViolation,
} from '../database/database-errors';
import { STATEMENT_SECONDS } from '../database/session-settings';
import { ApiError, conflict } from '../errors/api-error';
import { DiskFullError } from '../errors/disk-full.error';
import { REQUEST_MESSAGES } from '../errors/request.messages';
import { FullDisks } from '../health/full-disks';
import type { ErrorBody } from '../http/responses';
import { inLocale, languageAskedBy, textIn } from '../locale/in-locale';
import { REQUEST_ID_HEADER } from '../logging/request-log';

/** Gives every failure the one shape `{statusCode, code, params, message, errors?}`. */
@Catch()
export class ErrorFilter implements ExceptionFilter {
  private readonly logger = new Logger(ErrorFilter.name);

  constructor(private readonly fullDisks: FullDisks) {}

  catch(thrown: unknown, host: ArgumentsHost): void {
    const error = asApiError(thrown, this.fullDisks);
    if (error instanceof DiskFullError) this.fullDisks.add(error.disk);
    const statusCode = error.getStatus();

    const { retryAfterSeconds } = error.details;
    const response = host.switchToHttp().getResponse<Response>();
    if (statusCode >= 500 && error !== thrown) this.logFailure(thrown, response);
    if (response.headersSent) return void response.destroy();
    if (retryAfterSeconds) response.setHeader('Retry-After', retryAfterSeconds);
    const request = host.switchToHttp().getRequest<ApiRequest>();
    const locale = {
      ...(request.actor?.locale ?? ENGLISH),
      language: languageAskedBy(request) ?? 'en',
    };
    response.status(statusCode).json(bodyOf(error, locale));
  }

  /** Not the whole error: a failed query carries its parameters, which may be secrets. */
  private logFailure(thrown: unknown, response: Response): void {
    const failure = thrown instanceof Error ? thrown.stack : String(thrown);
    this.logger.error({ requestId: response.getHeader(REQUEST_ID_HEADER), failure });
  }
}

/** Their values are given as the API spells them elsewhere. */
const PLAIN_FORMATS: Formatted['format'][] = ['day', 'shortDay', 'week', 'month', 'money'];

/** Programs read these, so they are the same in every language. */
function plainOf(param: MessageParam): unknown {
  if (typeof param !== 'object') return param;
  if (Array.isArray(param)) return param.map(plainOf);
  const words = param as Exclude<Words, string>;
  return 'format' in words && PLAIN_FORMATS.includes(words.format) ? words.value : textOf(words);
}

function bodyOf(error: ApiError, locale: Locale): ErrorBody {
  const { errors, data, item } = error.details;
  const { code, params = {} } = error.reason;
  return {
    statusCode: error.getStatus(),
    code,
    params: {
      ...Object.fromEntries(Object.entries(params).map(([name, param]) => [name, plainOf(param)])),
      ...(item && { item }),
    },
    message: textIn(locale, error.words),
    errors: errors && inLocale(locale, () => textsOf(errors)),
    data,
  };
}

function asApiError(thrown: unknown, fullDisks: FullDisks): ApiError {
  if (thrown instanceof ApiError) return thrown;
  if (thrown instanceof HttpException)
    return new ApiError(thrown.getStatus(), REQUEST_MESSAGES.refused({ reason: thrown.message }));
  if (isRefusalByExpress(thrown))
    return new ApiError(thrown.status, REQUEST_MESSAGES.refused({ reason: thrown.message }));
  if (isUniqueViolation(thrown)) return conflict(REQUEST_MESSAGES.duplicate);
  if (isForeignKeyViolation(thrown)) return conflict(REQUEST_MESSAGES.referenceDeleted);
  if (isDatabaseFull(thrown)) return new DiskFullError('database');
  if (isDatabaseUnavailable(thrown)) {
    if (fullDisks.has('database')) return new DiskFullError('database');
    const reason = REQUEST_MESSAGES.databaseUnavailable;
    return new ApiError(HttpStatus.SERVICE_UNAVAILABLE, reason, { retryAfterSeconds: 2 });
  }
  if (isStatementTimeout(thrown)) {
    const reason = REQUEST_MESSAGES.databaseTimeout({ seconds: STATEMENT_SECONDS });
    return new ApiError(HttpStatus.SERVICE_UNAVAILABLE, reason);
  }
  return new ApiError(HttpStatus.INTERNAL_SERVER_ERROR, REQUEST_MESSAGES.failed);
}

function isRefusalByExpress(thrown: unknown): thrown is Error & { status: number } {
  const status = thrown instanceof Error && 'status' in thrown ? Number(thrown.status) : 0;
  return status >= 400 && status < 500;
}
