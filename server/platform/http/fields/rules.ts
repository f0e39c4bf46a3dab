import { isEmail, isUUID } from 'class-validator';
import { FIRST_DAY, isDay, isMonth, isWeekId, LAST_DAY } from '../../../contract/dates';
import { fileIdOf, withoutHost } from '../../../contract/files';
import { LIMITS } from '../../../contract/limits';
import { asLowerCase, type Message, msg } from '../../../contract/messages';
import { lengthOf, tidyText, webAddressOf } from '../../../contract/text';
import { FIELD_MESSAGES } from '../../errors/field.messages';
import { isPlainObject } from '../../utils/collections';
import type { FieldRule } from './define-field';

type Parse = (value: unknown) => unknown;

const ifText =
  (tidy: (text: string) => unknown): Parse =>
  (value) =>
    typeof value === 'string' ? tidy(value) : value;

const INVISIBLE = /^[\s\p{Cf}]*$/u;

export interface TextShape {
  max: number;
  /** Keeps line breaks. */
  multiline?: boolean;
}

export const textRule = ({ max, multiline }: TextShape): FieldRule => ({
  schema: { type: String, maxLength: max },
  parse: ifText((text) => {
    if (INVISIBLE.test(text)) return '';
    return tidyText(text, multiline);
  }),
  problem: (value, label) => {
    if (typeof value !== 'string') return FIELD_MESSAGES.notText({ label });
    const isTooLong = value.length > max * 2 || lengthOf(value) > max;
    return isTooLong ? FIELD_MESSAGES.tooLong({ label, max }) : undefined;
  },
});

export const passwordRule = (min: number): FieldRule => ({
  schema: { type: String, format: 'password', minLength: min, maxLength: LIMITS.passwordMax },
  problem: (value, label) => {
    if (typeof value !== 'string') return FIELD_MESSAGES.notText({ label });
    if (value.length < min) return FIELD_MESSAGES.tooShort({ label, min });
    const isTooLong = value.length > LIMITS.passwordMax;
    return isTooLong ? FIELD_MESSAGES.tooLong({ label, max: LIMITS.passwordMax }) : undefined;
  },
});

export const emailRule: FieldRule = {
  schema: { type: String, format: 'email', maxLength: LIMITS.email },
  parse: ifText((text) => text.trim().toLowerCase()),
  problem: (value, label) => (isEmail(value) ? undefined : FIELD_MESSAGES.notEmail({ label })),
};

export const idRule: FieldRule = {
  schema: { type: String, format: 'uuid' },
  parse: ifText((text) => text.toLowerCase()),
  problem: (value, label) => (isUUID(value, 'loose') ? undefined : FIELD_MESSAGES.notId({ label })),
};

export const dayRule: FieldRule = {
  schema: { type: String, format: 'date' },
  problem: (value, label) =>
    isDay(value) ? undefined : FIELD_MESSAGES.notDay({ label, first: FIRST_DAY, last: LAST_DAY }),
};

export const monthRule: FieldRule = {
  schema: { type: String, description: '`YYYY-MM`.' },
  problem: (value, label) => (isMonth(value) ? undefined : FIELD_MESSAGES.notMonth({ label })),
};

const INSTANT = /^(\d{4}-\d{2}-\d{2})(T\d{2}:\d{2}(:\d{2}(\.\d+)?)?(Z|[+-]\d{2}:\d{2}))?$/;
const isInstant = (text: string): boolean =>
  isDay(INSTANT.exec(text)?.[1]) && !Number.isNaN(Date.parse(text));

/** A date alone is left as it is, since when it begins depends on the studio's time zone. */
export const instantRule: FieldRule = {
  schema: { type: String, format: 'date-time' },
  parse: ifText((text) => (isInstant(text) && !isDay(text) ? new Date(text).toISOString() : text)),
  problem: (value, label) =>
    typeof value === 'string' && isInstant(value)
      ? undefined
      : FIELD_MESSAGES.notInstant({ label }),
};

export const weekRule: FieldRule = {
  schema: { type: String, format: 'date', description: "A week's id is its Monday." },
  problem: (value, label) => (isWeekId(value) ? undefined : FIELD_MESSAGES.notMonday({ label })),
};

export const enumRule = (values: readonly string[]): FieldRule => ({
  schema: { type: String, enum: [...values] },
  problem: (value, label) =>
    values.includes(value as string)
      ? undefined
      : FIELD_MESSAGES.notAmong({ label, values: values.join(', ') }),
});

export const booleanRule: FieldRule = {
  schema: { type: Boolean },
  judgesNull: true,
  parse: ifText((text) => (text === 'true' || text === 'false' ? text === 'true' : text)),
  problem: (value, label) =>
    typeof value === 'boolean' ? undefined : FIELD_MESSAGES.notBoolean({ label }),
};

export const objectRule = (schema: object): FieldRule => ({
  schema,
  problem: (value, label) =>
    isPlainObject(value) ? undefined : FIELD_MESSAGES.notObject({ label }),
});

export const uploadRule: FieldRule = {
  schema: { type: String, description: "An upload's `url`." },
  parse: ifText(withoutHost),
  problem: (value, label) =>
    typeof value === 'string' && fileIdOf(value) ? undefined : FIELD_MESSAGES.notUpload({ label }),
};

/** A web address, or an upload's. */
export const linkRule: FieldRule = {
  schema: { type: String, maxLength: LIMITS.url },
  parse: ifText((text) => webAddressOf(text.trim()) ?? text.trim()),
  problem: (value, label) => {
    if (typeof value !== 'string' || !(fileIdOf(value) ?? webAddressOf(value)))
      return FIELD_MESSAGES.notLink({ label });
    return value.length > LIMITS.url
      ? FIELD_MESSAGES.tooLong({ label, max: LIMITS.url })
      : undefined;
  },
};

export interface NumberShape {
  min: number;
  max: number;
  decimals?: number;
  step?: number;
  /** Replaces the message for a value that is no number, or is below `min`. */
  message?: Message;
}

export const numberRule = ({ min, max, decimals = 0, step, message }: NumberShape): FieldRule => ({
  schema: { type: decimals === 0 ? 'integer' : 'number', minimum: min, maximum: max },
  // Never three decimals: "700.000" is how people here write seven hundred thousand.
  parse: ifText((text) => (/^-?\d+(\.\d{1,2})?$/.test(text) ? Number(text) : text)),
  problem: (value, label) => {
    if (typeof value !== 'number') return message ?? FIELD_MESSAGES.notNumber({ label });
    if (value < min) return message ?? FIELD_MESSAGES.tooSmall({ label, min });
    if (value > max) return FIELD_MESSAGES.tooLarge({ label, max });
    if (step && value % step !== 0) return FIELD_MESSAGES.notInSteps({ label, step });
    if (Number(value.toFixed(decimals)) === value) return undefined;
    return decimals === 0
      ? FIELD_MESSAGES.notWhole({ label })
      : FIELD_MESSAGES.tooManyDecimals({ label, decimals });
  },
});

/** Takes an array, or comma-separated text as query strings carry it. Repeats are dropped. */
export const listRule = (item: FieldRule, max: number): FieldRule => ({
  schema: { type: 'array', items: asItemSchema(item.schema), maxItems: max },
  judgesNull: true,
  parse: (value) => {
    const items: unknown = typeof value === 'string' ? value.split(',').filter(Boolean) : value;
    if (!Array.isArray(items) || items.length > max) return items;
    return [...new Set(items.map((each: unknown) => (item.parse ? item.parse(each) : each)))];
  },
  problem: (value, label) => {
    if (!Array.isArray(value)) return FIELD_MESSAGES.notList({ label });
    if (value.length > max) return FIELD_MESSAGES.tooManyItems({ label, max });
    const eachLabel = msg('Each of {list}', { list: asLowerCase(label) });
    return value.map((each) => item.problem(each, eachLabel)).find(Boolean);
  },
});

const asItemSchema = (schema: { type?: unknown }): object => ({
  ...schema,
  type: typeof schema.type === 'string' ? schema.type : 'string',
});
