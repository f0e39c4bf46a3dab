// Normalising sorts each run of combining marks, in time that grows with the square of its length.
// So `normalize` is called here and nowhere else, and never on a long run.
import { LIMITS } from './limits';

const MARKS = /\p{M}/gu;
const LONG_RUN_OF_MARKS = new RegExp(`(?<!\\p{M})\\p{M}{${LIMITS.combiningMarks + 1}}`, 'u');

export const hasTooManyMarks = (text: string): boolean => LONG_RUN_OF_MARKS.test(text);

/** Leaves text with too many marks as it is, for the caller to refuse. */
export const toNfc = (text: string): string =>
  hasTooManyMarks(text) ? text : text.normalize('NFC');

/** `NFKD` also turns full-width digits and the like into plain ones. */
export const withoutMarks = (text: string, form: 'NFD' | 'NFKD' = 'NFD'): string =>
  text.replace(MARKS, '').normalize(form).replace(MARKS, '');

export const toNfd = (text: string): string =>
  hasTooManyMarks(text) ? text : text.normalize('NFD');

/** Each accent apart, whether or not it is composed with its letter. */
export const marksOf = (text: string): string[] => toNfd(text).match(MARKS) ?? [];
