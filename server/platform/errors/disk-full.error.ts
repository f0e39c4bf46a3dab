import { HttpStatus } from '@nestjs/common';
import type { Disk } from '../../contract/operations';
import { ApiError } from './api-error';

export const DISK_FULL_MESSAGES: Record<Disk, string> = {
  database: "The database's disk is full",
  storage: "The file store's disk is full",
};

export class DiskFullError extends ApiError {
  constructor(readonly disk: Disk) {
    const message = `${DISK_FULL_MESSAGES[disk]}. Try again once an admin has made room on it.`;
    super(HttpStatus.SERVICE_UNAVAILABLE, message, { retryAfterSeconds: 30 });
  }
}
