import type { Type } from '@nestjs/common';
import { IntersectionType, PartialType } from '@nestjs/swagger';
import { BooleanField, ExpectedField } from './fields/input-fields';

export class Edit {
  @ExpectedField()
  expected?: Record<string, unknown>;
}

export class Undoable {
  @BooleanField({
    description:
      'It takes back a change just made, so also restore when and by whom work was finished.',
  })
  is_undo?: boolean;
}

/** The body of a PUT: any of these fields, and the values that the caller last saw. */
export const EditOf = <Fields>(fields: Type<Fields>): Type<Partial<Fields> & Edit> =>
  IntersectionType(PartialType(fields, { skipNullProperties: false }), Edit) as Type<
    Partial<Fields> & Edit
  >;
