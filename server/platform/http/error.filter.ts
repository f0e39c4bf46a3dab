import {
  type ArgumentsHost,
  Catch,
  type ExceptionFilter,
  HttpException,
  HttpStatus,
  Logger,
} from '@nestjs/common';
import type { Response } from 'express';
import {
  isDatabaseFull,
  isDatabaseUnavailable,
  isForeignKeyViolation,
  isStatementTimeout,
  isUniqueViolation,
} from '../database/database-errors';
import { STATEMENT_SECONDS } from '../database/session-settings';
import { DiskFullError } from '../health/disk-full.error';
import { FullDisks } from '../health/full-disks';
import { REQUEST_ID_HEADER } from '../logging/request-log';
import { ApiError, conflict } from './api-error';

/** Gives every failure the one shape `{statusCode, message, errors?}`. */
@Catch()
export class ErrorFilter implements ExceptionFilter {
  private readonly logger = new Logger(ErrorFilter.name);

  constructor(private readonly fullDisks: FullDisks) {}

  catch(thrown: unknown, host: ArgumentsHost): void {
    const error = asApiError(thrown, this.fullDisks);
    if (error instanceof DiskFullError) this.fullDisks.add(error.disk);
    const statusCode = error.getStatus();

    const { retryAfterSeconds, ...details } = error.details;
    const response = host.switchToHttp().getResponse<Response>();
    if (statusCode >= 500 && error !== thrown) this.logFailure(thrown, response);
    if (response.headersSent) return void response.destroy();
    if (retryAfterSeconds) response.setHeader('Retry-After', retryAfterSeconds);
    response.status(statusCode).json({ statusCode, message: error.message, ...details });
  }

  /** Not the whole error: a failed query carries its parameters, which may be secrets. */
  private logFailure(thrown: unknown, response: Response): void {
    const failure = thrown instanceof Error ? thrown.stack : String(thrown);
    this.logger.error({ requestId: response.getHeader(REQUEST_ID_HEADER), failure });
  }
}

function asApiError(thrown: unknown, fullDisks: FullDisks): ApiError {
  if (thrown instanceof ApiError) return thrown;
  if (thrown instanceof HttpException) return new ApiError(thrown.getStatus(), thrown.message);
  if (isRefusalByExpress(thrown)) return new ApiError(thrown.status, thrown.message);
  if (isUniqueViolation(thrown)) return conflict('A record with the same unique value exists');
  if (isForeignKeyViolation(thrown))
    return conflict('A record that this refers to has just been deleted');
  if (isDatabaseFull(thrown)) return new DiskFullError('database');
  if (isDatabaseUnavailable(thrown)) {
    if (fullDisks.has('database')) return new DiskFullError('database');
    const message = 'The database is busy or cannot be reached. Try again shortly.';
    return new ApiError(HttpStatus.SERVICE_UNAVAILABLE, message, { retryAfterSeconds: 2 });
  }
  if (isStatementTimeout(thrown)) {
    const message = `The database gave up after ${STATEMENT_SECONDS} seconds. Ask for less, or try again later.`;
    return new ApiError(HttpStatus.SERVICE_UNAVAILABLE, message);
  }
  return new ApiError(HttpStatus.INTERNAL_SERVER_ERROR, 'Something went wrong.');
}

function isRefusalByExpress(thrown: unknown): thrown is Error & { status: number } {
  const status = thrown instanceof Error && 'status' in thrown ? Number(thrown.status) : 0;
  return status >= 400 && status < 500;
}
