import {
  type ArgumentMetadata,
  HttpStatus,
  Injectable,
  type PipeTransform,
  type Type,
} from '@nestjs/common';
import { ModuleRef } from '@nestjs/core';
import { plainToInstance } from 'class-transformer';
import { validateSync, type ValidationError } from 'class-validator';
import { LIMITS } from '../../contract/limits';
import type { Message } from '../../contract/messages';
import { ApiError, tooLarge } from '../errors/api-error';
import { cleanInput } from '../input/clean-input';
import { isEmpty, isPlainObject } from '../utils/collections';
import { mapInTimeSlices } from '../utils/time-slices';
import { FIELD_MESSAGES } from '../errors/field.messages';
import { resolveCodes, CodeFinder } from './record-codes';

const MOST_ERRORS_LISTED = 50;

/** Turns a body, query or path into its DTO. Fields that the DTO does not declare are dropped. */
@Injectable()
export class InputPipe implements PipeTransform {
  constructor(private readonly moduleRef: ModuleRef) {}

  async transform(value: unknown, { type, metatype }: ArgumentMetadata): Promise<unknown> {
    if (type === 'custom' || !metatype || metatype === Object) return value;
    const input = await this.parse(value, type === 'body', metatype as Type<object>);
    await resolveCodes(input, () => this.moduleRef.get(CodeFinder, { strict: false }));
    return input;
  }

  private async parse(value: unknown, isBody: boolean, metatype: Type<object>): Promise<object> {
    if (!isBody) return parseInput(metatype, cleanInput(asFormsSendIt(value as object)));

    // A body was cleaned as it was parsed.
    const isBulk = isPlainObject(value) && Array.isArray(value.items) && value.items.length > 1;
    return isBulk ? validated(await bulkInstanceOf(metatype, value)) : parseInput(metatype, value);
  }
}

/** For input that `cleanInput` has seen. */
export const parseInput = <Input>(dto: Type<Input>, plain: unknown): Input =>
  validated(plainToInstance(dto, plain));

function validated<Input>(input: Input): Input {
  const failures = validateSync(input as object, { whitelist: true, stopAtFirstError: true });
  if (failures.length > 0) throw refusalFor(failures.flatMap((failure) => flatten(failure)));
  return input;
}

/** An item at a time, since parsing rich text is slow, and can make it twenty times as long. */
async function bulkInstanceOf(dto: Type<object>, body: Record<string, unknown>): Promise<object> {
  let length = 0;
  const items = await mapInTimeSlices(body.items as unknown[], (sent) => {
    const [item = sent] =
      (plainToInstance(dto, { items: [sent] }) as { items?: unknown[] }).items ?? [];
    for (const field of Object.values(item ?? {}))
      if (typeof field === 'string') length += field.length;
    if (length > LIMITS.bulkCharacters)
      throw tooLarge(FIELD_MESSAGES.itemsTooLong({ max: LIMITS.bulkCharacters }));
    return item;
  });
  return Object.assign(plainToInstance(dto, { ...body, items: [] }), { items });
}

/** An empty parameter is no filter, and `statuses[]=A` is `statuses=A`. */
function asFormsSendIt(parameters: object): object {
  const given = Object.entries(parameters).filter(([, value]) => value !== '');
  return Object.fromEntries(given.map(([name, value]) => [name.replace(/\[\]$/, ''), value]));
}

type Problem = [path: string, reason: Message];

function flatten({ property, constraints, children }: ValidationError, parent = ''): Problem[] {
  const path = parent + property;
  if (!constraints || isEmpty(constraints))
    return (children ?? []).flatMap((child) => flatten(child, `${path}.`));
  return [
    [
      path,
      constraints.field
        ? (JSON.parse(constraints.field) as Message)
        : FIELD_MESSAGES.invalidRequest,
    ],
  ];
}

function refusalFor(problems: Problem[]): ApiError {
  const [path, reason] = problems[0] ?? ['', FIELD_MESSAGES.invalidRequest];
  const index = /^items\.(\d+)/.exec(path)?.[1];
  const errors = Object.fromEntries(problems.slice(0, MOST_ERRORS_LISTED));
  return new ApiError(HttpStatus.BAD_REQUEST, reason, {
    errors,
    item: index ? Number(index) + 1 : undefined,
  });
}
