import { Logger, HttpStatus } from '@nestjs/common';
import { DiskFullError } from '../../platform/health/disk-full.error';
import { ApiError } from '../../platform/http/api-error';
import { isOutOfSpace } from '../../platform/storage/out-of-space';

const logger = new Logger('Storage');

/** Passes a refusal on, and turns any other failure into one that names the service. */
export function failOnStorage(error: unknown): never {
  if (error instanceof ApiError) throw error;
  logger.warn(`Cannot use the file storage: ${String(error)}`);
  if (isOutOfSpace(error)) throw new DiskFullError('storage');
  const message = 'The file storage cannot be reached. Try again shortly.';
  throw new ApiError(HttpStatus.SERVICE_UNAVAILABLE, message, { retryAfterSeconds: 5 });
}
