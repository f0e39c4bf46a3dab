import type { Type } from '@nestjs/common';
import { ApiProperty } from '@nestjs/swagger';

interface Options {
  nullable?: boolean;
  required?: boolean;
  isArray?: boolean;
  description?: string;
}

const shown =
  (schema: object) =>
  (options: Options = {}): PropertyDecorator =>
    ApiProperty({ ...schema, ...options });

/** Documents the fields of responses. The client's types are generated from these. */
export const Output = {
  id: shown({ type: String, format: 'uuid' }),
  ids: shown({ type: 'array', items: { type: 'string', format: 'uuid' } }),
  text: shown({ type: String }),
  integer: shown({ type: 'integer' }),
  number: shown({ type: Number }),
  boolean: shown({ type: Boolean }),
  day: shown({ type: String, format: 'date' }),
  instant: shown({ type: String, format: 'date-time' }),
  values: shown({ type: Object, additionalProperties: true }),
  enum: (values: readonly string[], options?: Options) =>
    shown({ type: String, enum: [...values] })(options),
  object: (shape: Type, options?: Options) => shown({ type: shape })(options),
  list: (shape: Type) => shown({ type: [shape] })(),
};

export const NULLABLE = { nullable: true };
export const LIST = { isArray: true };
