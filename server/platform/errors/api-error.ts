import { HttpException, HttpStatus } from '@nestjs/common';
import { textOf } from '../../contract/message-text';
import { type Message, type Phrase } from '../../contract/messages';
import { STUDIO_MESSAGES } from '../../contract/people';
import { mapInTimeSlices } from '../utils/time-slices';
import { REQUEST_MESSAGES } from './request.messages';

interface Details {
  errors?: Record<string, Message>;
  /** The current record, on an edit conflict. */
  data?: object;
  retryAfterSeconds?: number;
  /** Which item of a bulk call is at fault, counted from 1. */
  item?: number;
}

/** A refusal. Programs go by its reason's code, and people read its `message`. */
export class ApiError extends HttpException {
  /** The reason, with the item that it is about. */
  readonly words: Message;

  constructor(
    status: HttpStatus,
    readonly reason: Message,
    readonly details: Details = {},
  ) {
    const { item } = details;
    const words = item ? REQUEST_MESSAGES.inItem({ item, reason }) : reason;
    super(textOf(words), status);
    this.words = words;
  }
}

export const invalid = (field: string, reason: Message): ApiError =>
  new ApiError(HttpStatus.BAD_REQUEST, reason, { errors: { [field]: reason } });

export const notSignedIn = (reason: Message = REQUEST_MESSAGES.notSignedIn): ApiError =>
  new ApiError(HttpStatus.UNAUTHORIZED, reason);

/** Clients sign out on this, so it is only for what their screens never offer. */
export const forbidden = (reason: Message = REQUEST_MESSAGES.forbidden): ApiError =>
  new ApiError(HttpStatus.FORBIDDEN, reason);

/** Also the answer for what exists but is hidden. */
export const notFound = (what: Phrase): ApiError =>
  new ApiError(HttpStatus.NOT_FOUND, REQUEST_MESSAGES.notFound({ what }));

export const conflict = (reason: Message, field?: string): ApiError =>
  new ApiError(HttpStatus.CONFLICT, reason, field ? { errors: { [field]: reason } } : {});

export const underMaintenance = (): ApiError =>
  new ApiError(HttpStatus.SERVICE_UNAVAILABLE, STUDIO_MESSAGES.maintenance);

function checkItem<Item, Result>(
  items: Item[],
  index: number,
  check: (item: Item) => Result,
): Result {
  try {
    return check(items[index] as Item);
  } catch (error) {
    if (items.length === 1 || !(error instanceof ApiError)) throw error;
    const fields = Object.entries(error.details.errors ?? {});
    const errors = Object.fromEntries(fields.map(([key, text]) => [`items.${index}.${key}`, text]));
    throw new ApiError(error.getStatus(), error.reason, {
      ...error.details,
      errors,
      item: index + 1,
    });
  }
}

/** Checks each item of a bulk call, and makes a refusal say which item it is about. */
export const checkEach = <Item, Result>(items: Item[], check: (item: Item) => Result): Result[] =>
  items.map((_, index) => checkItem(items, index, check));

/** For checks that are slow, or for more items than a call may send. */
export const checkEachInTimeSlices = <Item, Result>(
  items: Item[],
  check: (item: Item) => Result,
): Promise<Result[]> => mapInTimeSlices(items.keys(), (index) => checkItem(items, index, check));

export function assertListedOnce(ids: string[], noun: Phrase): void {
  if (new Set(ids).size < ids.length)
    throw invalid('items', REQUEST_MESSAGES.listedTwice({ noun }));
}

export const tooLarge = (reason: Message): ApiError =>
  new ApiError(HttpStatus.PAYLOAD_TOO_LARGE, reason);
