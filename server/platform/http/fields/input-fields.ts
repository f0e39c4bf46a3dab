import { applyDecorators, type Type as Class } from '@nestjs/common';
import { Type } from 'class-transformer';
import { ValidateNested } from 'class-validator';
import { LIMITS } from '../../../contract/limits';
import type { Message } from '../../../contract/messages';
import { ApiError } from '../../errors/api-error';
import { normaliseRichText } from '../../rich-text/normalise';
import { isPlainObject } from '../../utils/collections';
import { defineField, type FieldOptions } from './define-field';
import { FIELD_MESSAGES } from '../../errors/field.messages';
import {
  booleanRule,
  dayRule,
  emailRule,
  enumRule,
  idRule,
  instantRule,
  linkRule,
  listRule,
  monthRule,
  numberRule,
  type NumberShape,
  objectRule,
  passwordRule,
  textRule,
  type TextShape,
  uploadRule,
  weekRule,
} from './rules';

type Field = PropertyDecorator;
type ListOptions = FieldOptions & { max?: number };

export const TextField = (options: FieldOptions & TextShape): Field =>
  defineField(textRule(options), options);

export const NumberField = (options: FieldOptions & NumberShape): Field =>
  defineField(numberRule(options), options);

export const EnumField = (values: readonly string[], options: FieldOptions = {}): Field =>
  defineField(enumRule(values), options);

export const IdField = (options: FieldOptions = {}): Field => defineField(idRule, options);
export const DayField = (options: FieldOptions = {}): Field => defineField(dayRule, options);

export const MonthField = (options: FieldOptions = {}): Field => defineField(monthRule, options);
export const InstantField = (options: FieldOptions = {}): Field =>
  defineField(instantRule, options);

export const NumbersField = (shape: NumberShape, options: FieldOptions = {}): Field =>
  defineField(listRule(numberRule(shape), LIMITS.idsPerField), { optional: true, ...options });
export const DaysField = (options: FieldOptions = {}): Field =>
  defineField(listRule(dayRule, LIMITS.bulkItems), { optional: true, ...options });

export const BooleanField = (options: FieldOptions = {}): Field =>
  defineField(booleanRule, { optional: true, ...options });

export const UploadField = (options: FieldOptions = {}): Field => defineField(uploadRule, options);
export const LinkField = (options: FieldOptions = {}): Field => defineField(linkRule, options);

export const MediaField = (): Field =>
  defineField(listRule(linkRule, LIMITS.bugMedia), { optional: true });

export const WeekField = (options: FieldOptions = {}): Field =>
  defineField(weekRule, { label: 'Week', ...options });

export const EmailField = (options: FieldOptions = {}): Field =>
  defineField(emailRule, { label: 'E-mail', ...options });

export const PasswordField = (options: FieldOptions = {}): Field =>
  defineField(passwordRule(1), options);

export const NewPasswordField = (options: FieldOptions = {}): Field =>
  defineField(passwordRule(LIMITS.passwordMin), options);

export const IdsField = ({ max = LIMITS.idsPerField, ...options }: ListOptions = {}): Field =>
  defineField(listRule(idRule, max), { optional: true, ...options });

export const EmailsField = (options: FieldOptions = {}): Field =>
  defineField(listRule(emailRule, LIMITS.idsPerField), { optional: true, ...options });

export const TextsField = (
  { items, ...shape }: TextShape & { items: number },
  options: FieldOptions = {},
): Field => defineField(listRule(textRule(shape), items), options);

export const EnumsField = (values: readonly string[], options: FieldOptions = {}): Field =>
  defineField(listRule(enumRule(values), LIMITS.idsPerField), { optional: true, ...options });

function richTextOrRefusal(value: unknown, field: string): string | null | ApiError {
  try {
    return normaliseRichText(value, field);
  } catch (error) {
    if (error instanceof ApiError) return error;
    throw error;
  }
}

export const RichTextField =
  (options: FieldOptions = { nullable: true }): Field =>
  (target, key) =>
    defineField(
      {
        schema: { type: String },
        parse: (value) => richTextOrRefusal(value, String(key)),
        problem: (value) => (value instanceof ApiError ? value.reason : undefined),
      },
      { ...options, description: 'Editor.js JSON, as a string. Plain text becomes paragraphs.' },
    )(target, key);

export const ExpectedField = (): Field =>
  defineField(objectRule({ type: Object, additionalProperties: true }), {
    optional: true,
    description: 'The values last seen. If one differs, the answer is 409.',
  });

export const ObjectField = (shape: Class, options: FieldOptions = {}): Field =>
  applyDecorators(
    defineField(objectRule({ type: shape }), options),
    Type(() => shape),
    ValidateNested(),
  );

export const ObjectsField = (
  shape: Class,
  options: FieldOptions & { min?: number; max?: number; tooManyMessage?: Message } = {},
): Field =>
  applyDecorators(
    defineField(
      {
        schema: { type: [shape], maxItems: options.max ?? LIMITS.bulkItems },
        problem: (value, label) => {
          if (!Array.isArray(value)) return FIELD_MESSAGES.notObjects({ label });
          const { max = LIMITS.bulkItems, tooManyMessage } = options;
          if (value.length > max)
            return tooManyMessage ?? FIELD_MESSAGES.tooManyItems({ label, max });
          if (value.length < (options.min ?? 0))
            return options.requiredMessage ?? FIELD_MESSAGES.emptyList({ label });
          return value.every(isPlainObject) ? undefined : FIELD_MESSAGES.notObjects({ label });
        },
      },
      options,
    ),
    Type(() => shape),
    ValidateNested({ each: true }),
  );
