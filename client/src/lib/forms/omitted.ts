import { t } from '@contract/message-text';
import { isSameValue } from './draft';

// A stored draft leaves secret edits out, and names each by its path: `field`, or `field.part`.

/** Otherwise a restored payment request would go to the saved account unnoticed. */
const NOT_KEPT = t('Your change here was not kept with the draft');

type Fields = Record<string, unknown>;

const partsOf = (value: unknown): Fields => (typeof value === 'object' ? { ...value } : {});

/** Where the edits differ from what was there before. A missing part counts as a blank one. */
export function changedPaths(before: object, edits: object): string[] {
  return Object.entries(edits).flatMap(([field, value]) => {
    const [from, to] = [partsOf((before as Fields)[field]), partsOf(value)];
    const parts = Object.keys({ ...from, ...to });
    if (parts.length === 0) return [field];
    return parts
      .filter((part) => !isSameValue(from[part] ?? '', to[part] ?? ''))
      .map((part) => `${field}.${part}`);
  });
}

export const isPathIn = (path: string, fields: PropertyKey[]): boolean =>
  fields.includes(path.split('.')[0] ?? '');

export const omittedWarning = (omitted: string[], path: string): string | undefined =>
  omitted.includes(path) ? NOT_KEPT : undefined;
