import { applyDecorators } from '@nestjs/common';
import { ApiProperty } from '@nestjs/swagger';
import { Transform } from 'class-transformer';
import { ValidateBy, ValidateIf } from 'class-validator';
import type { Message, Words } from '../../../contract/messages';
import { fieldInWords } from '../../../contract/text';
import { FIELD_MESSAGES } from '../../errors/field.messages';

export interface FieldOptions {
  /** May be left out. */
  optional?: boolean;
  /** May be left out, or cleared with null. */
  nullable?: boolean;
  /** How messages name it; by default its key, in words. */
  label?: Words;
  /** Replaces "<label> is required". */
  requiredMessage?: Message;
  description?: string;
}

export interface FieldRule {
  schema: object;
  /** A null is then a value of the wrong type, where the field may be left out. */
  judgesNull?: boolean;
  /** Tidies a value before it is validated: trims it, or reads a number out of a query string. */
  parse?: (value: unknown) => unknown;
  /** Says what is wrong with a value that is present, if anything. */
  problem: (value: unknown, label: Words) => Message | undefined;
}

/** The extractor finds these names in the decorators. */
export const fieldNameOf = (label: Words): Words =>
  typeof label === 'string' ? { template: label, context: 'fieldName' } : label;

/** One decorator that parses, validates and documents a field, so that the three cannot drift. */
export function defineField(rule: FieldRule, options: FieldOptions): PropertyDecorator {
  const { nullable = false, optional = nullable, description } = options;

  const problemWith = (value: unknown, key: string): Message | undefined => {
    const label = fieldNameOf(options.label ?? fieldInWords(key));
    if (value === null && optional && rule.judgesNull) return rule.problem(value, label);
    const isMissing = value === undefined || value === null || value === '';
    if (isMissing) return options.requiredMessage ?? FIELD_MESSAGES.required({ label });
    return rule.problem(value, label);
  };

  const parse = (sent: unknown): unknown => {
    const value = rule.parse && sent !== null && sent !== undefined ? rule.parse(sent) : sent;
    return nullable && value === '' ? null : value;
  };

  return applyDecorators(
    ApiProperty({
      ...rule.schema,
      required: !optional,
      ...(nullable && { nullable }),
      ...(description && { description }),
    }),
    Transform(({ value }) => parse(value)),
    ValidateIf((_, value) => !(optional && value === undefined) && !(nullable && value === null)),
    ValidateBy({
      name: 'field',
      validator: {
        validate: (value, context) => !problemWith(value, context?.property ?? ''),
        // class-validator carries only strings, and would fill in a `$value` in one.
        defaultMessage: (context) =>
          JSON.stringify(problemWith(context?.value, context?.property ?? '')).replaceAll(
            '$',
            '\\u0024',
          ),
      },
    }),
  );
}
