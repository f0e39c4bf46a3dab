import { LIMITS } from '../../contract/limits';
import { isPlainObject } from '../records';
import { checkEach, invalid } from './api-error';

const PROTOTYPE_KEYS = new Set(['__proto__', 'constructor', 'prototype']);

/**
 * Puts text in NFC and keys in order. Refuses what PostgreSQL cannot store, and shapes so large or
 * deep that reading them would stall the process. `rootField` names errors in a field's own JSON.
 */
export function cleanInput(input: unknown, rootField = ''): unknown {
  let values = 0;

  const clean = (value: unknown, field: string, depth: number): unknown => {
    const refuse = (message: string): never => {
      throw invalid(field || 'body', message);
    };
    if (++values > LIMITS.jsonValues) refuse(`JSON may hold at most ${LIMITS.jsonValues} values`);
    if (typeof value === 'string') return cleanText(value, field || 'body');
    if (typeof value !== 'object' || value === null) return value;
    if (depth >= LIMITS.jsonDepth)
      refuse(`JSON may be nested at most ${LIMITS.jsonDepth} levels deep`);

    if (!isPlainObject(value)) {
      const items = value as unknown[];
      if (field !== 'items') return items.map((item) => clean(item, field, depth + 1));
      if (items.length > LIMITS.bulkItems)
        refuse(`Items may hold at most ${LIMITS.bulkItems} items`);
      return checkEach(items, (item) => clean(item, '', depth + 1));
    }

    const keys = Object.keys(value).filter((key) => !PROTOTYPE_KEYS.has(key));
    if (keys.length > LIMITS.jsonKeys) refuse(`An object may have at most ${LIMITS.jsonKeys} keys`);
    return Object.fromEntries(
      keys.sort().map((key) => [key, clean(value[key], field || key, depth + 1)]),
    );
  };

  return clean(input, rootField, 0);
}

function cleanText(text: string, field: string): string {
  if (text.includes('\0')) throw invalid(field, `${field} must not contain a NUL character`);
  if (!text.isWellFormed()) throw invalid(field, `${field} must be valid Unicode text`);
  return text.normalize('NFC');
}
