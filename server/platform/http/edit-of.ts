import type { Type } from '@nestjs/common';
import { IntersectionType, PartialType } from '@nestjs/swagger';
import { ExpectedField } from './fields/input-fields';

export class Edit {
  @ExpectedField()
  expected?: Record<string, unknown>;
}

/** The body of a PUT: any of these fields, and the values that the caller last saw. */
export const EditOf = <Fields>(fields: Type<Fields>): Type<Partial<Fields> & Edit> =>
  IntersectionType(PartialType(fields, { skipNullProperties: false }), Edit) as Type<
    Partial<Fields> & Edit
  >;
