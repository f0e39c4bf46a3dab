import { HttpException, HttpStatus } from '@nestjs/common';
import { MAINTENANCE_MESSAGE } from '../../contract/people';
import { mapInTimeSlices } from '../time-slices';

export type FieldErrors = Record<string, string>;

interface Details {
  errors?: FieldErrors;
  /** The current record, on an edit conflict. */
  data?: object;
  retryAfterSeconds?: number;
}

/** A refusal with a message fit to show to a person. */
export class ApiError extends HttpException {
  constructor(
    status: HttpStatus,
    message: string,
    readonly details: Details = {},
  ) {
    super(message, status);
  }
}

export const invalid = (field: string, message: string): ApiError =>
  new ApiError(HttpStatus.BAD_REQUEST, message, { errors: { [field]: message } });

export const notSignedIn = (message = 'Sign in to continue'): ApiError =>
  new ApiError(HttpStatus.UNAUTHORIZED, message);

/** Clients sign out on this, so it is only for what their screens never offer. */
export const forbidden = (message = 'You are not allowed to do this'): ApiError =>
  new ApiError(HttpStatus.FORBIDDEN, message);

/** Also the answer for what exists but is hidden. */
export const notFound = (what: string): ApiError =>
  new ApiError(HttpStatus.NOT_FOUND, `${what} not found`);

export const conflict = (message: string, field?: string): ApiError =>
  new ApiError(HttpStatus.CONFLICT, message, field ? { errors: { [field]: message } } : {});

export const underMaintenance = (): ApiError =>
  new ApiError(HttpStatus.SERVICE_UNAVAILABLE, MAINTENANCE_MESSAGE);

export function nameItem(index: number, message: string): string {
  return `Item ${index + 1}: ${message}`;
}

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
    throw new ApiError(error.getStatus(), nameItem(index, error.message), {
      ...error.details,
      errors,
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

export function assertListedOnce(ids: string[], noun: string): void {
  if (new Set(ids).size < ids.length)
    throw invalid('items', `Each ${noun} may be listed only once`);
}
