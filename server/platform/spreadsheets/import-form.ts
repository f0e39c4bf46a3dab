import { createHash } from 'node:crypto';
import { buffer } from 'node:stream/consumers';
import type { Request } from 'express';
import { type Encoding, ENCODINGS } from '../../contract/encodings';
import { FILE_MESSAGES } from '../../contract/files';
import { LIMITS } from '../../contract/limits';
import { msg } from '../../contract/messages';
import { type RequestContext, withContent } from '../access/request-context';
import { invalid } from '../errors/api-error';
import { FIELD_MESSAGES } from '../errors/field.messages';
import { BooleanField, EnumField } from '../http/fields/input-fields';
import { LIST, Output } from '../http/fields/output-fields';
import { filesIn } from '../http/form-files';
import { parseInput } from '../http/input.pipe';
import { type DomainEvent, loggedEvent } from '../unit-of-work/domain-event';
import { assertDefined, pick } from '../utils/collections';
import type { TextFile } from './encoding';
import { SHEET_MESSAGES } from './sheet.messages';
import type { Table } from './table';

const FILE_LIMIT = { bytes: LIMITS.importBytes, message: FILE_MESSAGES.importTooLarge };
const DRY_RUN = /^dry[-_ ]?run/i;

export class ImportQuery {
  @BooleanField({
    description: 'Previews, and changes nothing. It may be a field of the form too.',
  })
  dry_run?: boolean;

  @EnumField(ENCODINGS, {
    optional: true,
    description: 'Of a text file that is not Unicode. It may be a field of the form too.',
  })
  encoding?: Encoding;
}

export class RowError {
  @Output.integer({ description: 'As a spreadsheet numbers it.' }) row!: number;
  @Output.text() message!: string;
}

const IMPORT_OUTCOMES = ['created', 'updated', 'unchanged', 'error'] as const;

export class RowOutcome {
  @Output.integer() row!: number;
  @Output.text() name!: string;
  @Output.enum(IMPORT_OUTCOMES) outcome!: (typeof IMPORT_OUTCOMES)[number];
  @Output.text({ description: 'Its problem, or what it does.' }) message!: string;
}

/** What every import answers. */
export class ImportAnswer {
  @Output.integer() created!: number;
  @Output.integer() updated!: number;
  /** With any of these, nothing is stored. */
  @Output.list(RowError) errors!: RowError[];
  @Output.text(LIST) ignored_columns!: string[];
  @Output.text(LIST) ignored_sheets!: string[];
}

export function answerOf(rows: RowOutcome[], table: Omit<Table<string>, 'rows'>): ImportAnswer {
  const having = (wanted: RowOutcome['outcome']): RowOutcome[] =>
    rows.filter(({ outcome }) => outcome === wanted);
  return {
    created: having('created').length,
    updated: having('updated').length,
    errors: having('error').map((row) => pick(row, ['row', 'message'])),
    ignored_columns: table.ignoredHeaders,
    ignored_sheets: table.ignoredSheets,
  };
}

export interface ImportForm extends TextFile {
  name: string;
  isDryRun: boolean;
  /** JSON that corrects how the file is read, for an import that takes it. */
  mapping?: string;
  /** Its idempotency key stands for this file, encoding and mapping. */
  context: RequestContext;
}

export async function readImportForm(
  request: Request,
  context: RequestContext,
  query: ImportQuery,
): Promise<ImportForm> {
  const fields = new Map<string, string>();
  const files = [];
  for await (const { name, content } of filesIn(request, { most: 1, limit: FILE_LIMIT, fields }))
    files.push({ name, bytes: await buffer(content) });
  const file = assertDefined(files[0]);

  // A preview that was misspelt must not turn into the real thing.
  // The query is read as it was sent, since its DTO has lost an empty parameter.
  const asked = [...Object.entries(request.query), ...fields].filter(([name]) =>
    DRY_RUN.test(name),
  );
  if (asked.some(([name]) => name !== 'dry_run'))
    throw invalid('dry_run', SHEET_MESSAGES.dryRunMisspelt);
  if (asked.some(([, value]) => value !== 'true' && value !== 'false'))
    throw invalid(
      'dry_run',
      FIELD_MESSAGES.notBoolean({ label: msg({ context: 'fieldName', template: 'Dry run' }) }),
    );

  const mapping = fields.get('mapping');
  const { encoding = query.encoding } = parseInput(ImportQuery, {
    encoding: fields.get('encoding'),
  });
  const digest = createHash('sha256')
    .update(file.bytes)
    .update(mapping ?? '')
    .update(encoding ?? '')
    .digest('hex');
  return {
    ...file,
    encoding,
    mapping,
    isDryRun: fields.get('dry_run') === 'true' || !!query.dry_run,
    context: withContent(context, digest),
  };
}

export function importEvent(
  name: string,
  counts: { created: number; updated: number },
  project_id: string | null = null,
): DomainEvent {
  const subject = { kind: 'import', id: crypto.randomUUID(), name, project_id } as const;
  return { ...loggedEvent('sheet.imported', subject), after: counts };
}
