import type { ApiError } from '../errors/api-error';
import { chunksOf } from '../utils/chunks';
import { assertDefined } from '../utils/collections';
import { inTimeSlices } from '../utils/time-slices';

/** A value travels as the chunks of its arrays, and then the rest of it. */
type ValueMessage = { key: string; chunk: unknown[] } | { rest: object };

export type ToChild = ValueMessage | { modulePath: string };
export type ToParent =
  | ValueMessage
  | { refusal: Pick<ApiError, 'reason' | 'details'> & { status: number } }
  | { failure: string };

export async function sendValue(
  value: object,
  send: (message: ValueMessage) => Promise<void>,
): Promise<void> {
  const rest: Record<string, unknown> = { ...value };
  for (const [key, list] of Object.entries(rest)) {
    if (!Array.isArray(list) || list.length === 0) continue;
    delete rest[key];
    for await (const chunk of inTimeSlices(chunksOf<unknown>(list))) await send({ key, chunk });
  }
  await send({ rest });
}

export class ValueReceiver {
  private readonly lists: Record<string, unknown[]> = {};

  /** Gives the value once it is whole. */
  add(message: ValueMessage): object | undefined {
    if ('rest' in message) return { ...message.rest, ...this.lists };
    this.lists[message.key] ??= [];
    for (const item of message.chunk) assertDefined(this.lists[message.key]).push(item);
    return undefined;
  }
}
