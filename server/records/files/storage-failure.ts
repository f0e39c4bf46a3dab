import { HttpStatus, Logger } from '@nestjs/common';
import { ApiError } from '../../platform/errors/api-error';
import { DiskFullError } from '../../platform/errors/disk-full.error';
import { isOutOfSpace } from '../../platform/storage/out-of-space';
import { FILE_ERRORS } from './file.messages';

const logger = new Logger('Storage');

/** Passes a refusal on, and turns any other failure into one that names the service. */
export function failOnStorage(error: unknown): never {
  if (error instanceof ApiError) throw error;
  logger.warn(`Cannot use the file storage: ${String(error)}`);
  if (isOutOfSpace(error)) throw new DiskFullError('storage');
  throw new ApiError(HttpStatus.SERVICE_UNAVAILABLE, FILE_ERRORS.storageUnavailable, {
    retryAfterSeconds: 5,
  });
}
