import { LIMITS } from '../../contract/limits';
import { isPlainObject } from '../records';
import { invalid } from './api-error';

const PROTOTYPE_KEYS = new Set(['__proto__', 'constructor', 'prototype']);

/** Puts all text in NFC, and refuses what PostgreSQL cannot store or a parser could choke on. */
export function cleanInput(value: unknown, field: string, depth = 0): unknown {
  if (typeof value === 'string') return cleanText(value, field);
  if (typeof value !== 'object' || value === null) return value;
  if (depth >= LIMITS.jsonDepth) {
    throw invalid(field, `JSON may be nested at most ${LIMITS.jsonDepth} levels deep`);
  }
  if (!isPlainObject(value)) {
    return (value as unknown[]).map((item) => cleanInput(item, field, depth + 1));
  }
  const entries = Object.entries(value).filter(([key]) => !PROTOTYPE_KEYS.has(key));
  return Object.fromEntries(
    entries.map(([key, item]) => [key, cleanInput(item, field || key, depth + 1)]),
  );
}

function cleanText(text: string, field: string): string {
  if (text.includes('\0')) throw invalid(field, `${field} must not contain a NUL character`);
  if (!text.isWellFormed()) throw invalid(field, `${field} must be valid Unicode text`);
  return text.normalize('NFC');
}
