import { HttpStatus } from '@nestjs/common';
import type { Disk } from '../../contract/operations';
import { ApiError } from './api-error';
import { REQUEST_MESSAGES } from './request.messages';

export class DiskFullError extends ApiError {
  constructor(readonly disk: Disk) {
    const message = REQUEST_MESSAGES.diskFull({ disk });
    super(HttpStatus.SERVICE_UNAVAILABLE, message, { retryAfterSeconds: 30 });
  }
}
