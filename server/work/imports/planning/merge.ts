import { createHash } from 'node:crypto';
import { markdownOf } from '../../../platform/rich-text/to-markdown';
import { changedFields, omit, pick } from '../../../platform/utils/collections';
import { descriptionFiles } from '../../../records/files/file-fields';
import { isBug, valuesOf, type WorkRecord, type WorkValues } from '../work-values';

type Field = keyof WorkValues;

/** The values on which a file and a record last agreed. Long ones are kept as digests. */
export type Baseline = Partial<Record<Field, unknown>>;

export interface Merge {
  changes: Partial<WorkValues>;
  /** The fields that the file would change, and may not. */
  kept: Field[];
  baseline: Baseline;
}

const LONGEST_PLAIN = 60;

function markOf(value: WorkValues[Field] | undefined): unknown {
  const text = Array.isArray(value) ? value.join() : value;
  if (typeof text !== 'string' || text.length <= LONGEST_PLAIN) return text;
  return createHash('sha256').update(text).digest('base64');
}

export const baselineOf = (values: Partial<WorkValues>): Baseline =>
  Object.fromEntries(Object.entries(values).map(([field, value]) => [field, markOf(value)]));

/** A file holds no uploads, and completing or reopening a deliverable takes more than a status. */
function isNotImportable(record: WorkRecord, field: Field): boolean {
  if (field === 'description')
    return descriptionFiles('task', record).some(({ files }) => files.length > 0);
  if (field === 'record_link') return isBug(record) && !!record.record_link?.startsWith('/');
  return field === 'status' && !isBug(record) && record.is_deliverable;
}

/** Takes what has changed in the file since the baseline, unless it has changed here too. */
export function merge(record: WorkRecord, wanted: Partial<WorkValues>, baseline: Baseline): Merge {
  const current = valuesOf(record);
  const readsTheSame = (): boolean =>
    markdownOf(current.description ?? null) === markdownOf(wanted.description ?? null);
  const changedInFile = changedFields(current, wanted).filter(
    (field) =>
      baseline[field] !== markOf(wanted[field]) && !(field === 'description' && readsTheSame()),
  );
  const kept = changedInFile.filter(
    (field) => baseline[field] !== markOf(current[field]) || isNotImportable(record, field),
  );
  return {
    changes: omit(pick(wanted, changedInFile), kept),
    kept,
    baseline: { ...baseline, ...baselineOf(omit(wanted, kept)) },
  };
}
