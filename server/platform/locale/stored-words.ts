import { ENGLISH } from '../../contract/locale';
import type { Words } from '../../contract/messages';
import { isPlainObject } from '../utils/collections';
import { textIn } from './in-locale';

/** Tells words that were stored among other JSON from a record that has a `code`, such as a job role. */
export function isDeferredWords(value: unknown): value is Exclude<Words, string> {
  if (!isPlainObject(value) || 'id' in value) return false;
  return 'code' in value || 'template' in value || 'format' in value;
}

/** For what 0.1.0 stored as English: the candidate that reads exactly so, or else the text itself. */
export const recognise = (text: string, candidates: readonly Words[]): Words =>
  candidates.find((words) => textIn(ENGLISH, words) === text) ?? text;
