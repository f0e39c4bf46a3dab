import { HttpStatus } from '@nestjs/common';
import type { Message } from '../../contract/messages';
import { ApiError } from './api-error';

export const tooLarge = (reason: Message): ApiError =>
  new ApiError(HttpStatus.PAYLOAD_TOO_LARGE, reason);
