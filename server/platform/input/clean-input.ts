import { LIMITS } from '../../contract/limits';
import { defineMessages, type Message, msg, type Words } from '../../contract/messages';
import { hasTooManyMarks, toNfc } from '../../contract/unicode';
import { checkEach, invalid } from '../errors/api-error';
import { FIELD_MESSAGES } from '../errors/field.messages';
import { isPlainObject } from '../utils/collections';

export const INPUT_MESSAGES = defineMessages('input', {
  tooManyValues: 'JSON may hold at most {max} values',
  tooDeep: 'JSON may be nested at most {max} levels deep',
  tooManyKeys: 'An object may have at most {max} keys',
  hasNul: '{label} must not contain a NUL character',
  notUnicode: '{label} must be valid Unicode text',
  tooManyMarks: '{label} must have at most {max} accent marks on one letter',
});

const PROTOTYPE_KEYS = new Set(['__proto__', 'constructor', 'prototype']);

const TOO_DEEP = INPUT_MESSAGES.tooDeep({ max: LIMITS.jsonDepth });

/** Counts the values first, since building a million of them holds up the whole process. */
export function parseJson(json: string): unknown {
  let [commas, opened, depth, isInString] = [0, 0, 0, false];
  // Shorter text cannot hold too many.
  for (let at = 0; json.length > LIMITS.jsonValues && at < json.length; at++) {
    const character = json[at];
    if (character === '\\') at++;
    else if (character === '"') isInString = !isInString;
    else if (isInString) continue;
    else if (character === '[' || character === '{') [depth, opened] = [depth + 1, opened + 1];
    else if (character === ']' || character === '}') depth--;
    else if (character === ',') commas++;
    if (depth > LIMITS.jsonDepth) throw invalid('body', TOO_DEEP);
    if (Math.max(commas, opened) > LIMITS.jsonValues)
      throw invalid('body', INPUT_MESSAGES.tooManyValues({ max: LIMITS.jsonValues }));
  }
  return JSON.parse(json);
}

/**
 * Puts text in NFC and keys in order. Refuses what PostgreSQL cannot store, and shapes so large or
 * deep that reading them would stall the process. `rootField` names errors in a field's own JSON.
 */
export function cleanInput(
  input: unknown,
  rootField = '',
  mostValues: number = LIMITS.jsonValues,
): unknown {
  let values = 0;

  const clean = (value: unknown, field: string, depth: number): unknown => {
    const refuse = (message: Message): never => {
      throw invalid(field || 'body', message);
    };
    if (++values > mostValues) refuse(INPUT_MESSAGES.tooManyValues({ max: mostValues }));
    if (typeof value === 'string') return cleanText(value, field || 'body');
    if (typeof value !== 'object' || value === null) return value;
    if (depth >= LIMITS.jsonDepth) refuse(TOO_DEEP);

    if (!isPlainObject(value)) {
      const items = value as unknown[];
      if (field !== 'items') return items.map((item) => clean(item, field, depth + 1));
      if (items.length > LIMITS.bulkItems)
        refuse(
          FIELD_MESSAGES.tooManyItems({
            label: msg({ context: 'fieldName', template: 'Items' }),
            max: LIMITS.bulkItems,
          }),
        );
      return checkEach(items, (item) => clean(item, '', depth + 1));
    }

    const keys = Object.keys(value).filter((key) => !PROTOTYPE_KEYS.has(key));
    if (keys.length > LIMITS.jsonKeys) refuse(INPUT_MESSAGES.tooManyKeys({ max: LIMITS.jsonKeys }));
    return Object.fromEntries(
      keys.sort().map((key) => [key, clean(value[key], field || key, depth + 1)]),
    );
  };

  return clean(input, rootField, 0);
}

/** Every way that text enters by goes through this, or refuses by `hasTooManyMarks` itself. */
export function cleanText(text: string, field: string, label: Words = field): string {
  if (text.includes('\0')) throw invalid(field, INPUT_MESSAGES.hasNul({ label }));
  if (!text.isWellFormed()) throw invalid(field, INPUT_MESSAGES.notUnicode({ label }));
  // An edit must be able to name such text as it is stored, in order to replace it.
  if (field !== 'expected' && hasTooManyMarks(text))
    throw invalid(field, INPUT_MESSAGES.tooManyMarks({ label, max: LIMITS.combiningMarks }));
  return toNfc(text);
}
