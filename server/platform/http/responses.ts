import { applyDecorators, HttpCode, HttpStatus, type Type } from '@nestjs/common';
import {
  ApiDefaultResponse,
  ApiExtraModels,
  ApiOkResponse,
  ApiOperation,
  ApiProperty,
  getSchemaPath,
} from '@nestjs/swagger';
import type { Done } from './common.dto';
import { Output } from './fields/output-fields';

export interface One<Item> {
  data: Item;
}

export class ErrorBody {
  @Output.integer() statusCode!: number;
  @Output.text({ description: 'Names the cause. It stays the same when the wording changes.' })
  code!: string;
  @Output.values({
    description: 'The values in the message. `item` counts the items of a bulk call from 1.',
  })
  params!: Record<string, unknown>;
  @Output.text() message!: string;

  @ApiProperty({ type: Object, additionalProperties: { type: 'string' }, required: false })
  errors?: Record<string, string>;

  @ApiProperty({ type: Object, additionalProperties: true, required: false })
  data?: object;
}

function answers(
  summary: string,
  shape: Type,
  properties: Record<string, object>,
): MethodDecorator {
  return applyDecorators(
    HttpCode(HttpStatus.OK),
    ApiOperation({ summary }),
    ApiExtraModels(shape),
    ApiOkResponse({ schema: { type: 'object', properties, required: Object.keys(properties) } }),
    ApiDefaultResponse({ type: ErrorBody }),
  );
}

/** Documents a route that answers `{data}`. */
export const Returns = (
  shape: Type,
  summary: string,
  beside: Record<string, object> = {},
): MethodDecorator => answers(summary, shape, { data: { $ref: getSchemaPath(shape) }, ...beside });

/** Documents a route that answers `{data, total}`. */
export const ReturnsList = (
  shape: Type,
  summary: string,
  beside: Record<string, object> = {},
): MethodDecorator =>
  answers(summary, shape, {
    data: { type: 'array', items: { $ref: getSchemaPath(shape) } },
    total: { type: 'integer' },
    ...beside,
  });

/** Documents a route that answers with bytes of this media type. */
export const ReturnsFile = (mediaType: string, summary: string): MethodDecorator =>
  applyDecorators(
    ApiOperation({ summary }),
    ApiOkResponse({ content: { [mediaType]: { schema: { type: 'string', format: 'binary' } } } }),
    ApiDefaultResponse({ type: ErrorBody }),
  );

export const ReturnsCount = (summary: string): MethodDecorator =>
  answers(summary, ErrorBody, { data: { type: 'integer' }, total: { type: 'integer' } });

export type Count = One<number> & { total: number };

export async function count(counting: Promise<number>): Promise<Count> {
  const total = await counting;
  return { data: total, total };
}

export async function one<Item>(item: Item | Promise<Item>): Promise<One<Item>> {
  return { data: await item };
}

export async function done(action?: Promise<unknown>): Promise<One<Done>> {
  await action;
  return { data: { success: true } };
}

export async function all<Item>(
  items: Item[] | Promise<Item[]>,
): Promise<One<Item[]> & { total: number }> {
  const data = await items;
  return { data, total: data.length };
}
