import { createHash } from 'node:crypto';
import { buffer } from 'node:stream/consumers';
import type { Request } from 'express';
import { FILE_MESSAGES } from '../../contract/files';
import { LIMITS } from '../../contract/limits';
import type { RequestContext } from '../access/request-context';
import { invalid } from '../http/api-error';
import { BooleanField } from '../http/fields/input-fields';
import { Shown } from '../http/fields/shown';
import { filesIn } from '../http/form-files';
import { known } from '../records';
import { type DomainEvent, loggedEvent } from '../unit-of-work/domain-event';

const FILE_LIMIT = { bytes: LIMITS.importBytes, message: FILE_MESSAGES.importTooLarge };

export class ImportQuery {
  @BooleanField({
    description: 'Previews, and changes nothing. It may be a field of the form too.',
  })
  dry_run?: boolean;
}

export class RowError {
  @Shown.integer({ description: 'As a spreadsheet numbers it.' }) row!: number;
  @Shown.text() message!: string;
}

export interface ImportForm {
  name: string;
  bytes: Buffer;
  isDryRun: boolean;
  /** Its idempotency key stands for this file. */
  context: RequestContext;
}

export async function readImportForm(
  request: Request,
  { actor, idempotency }: RequestContext,
  query: ImportQuery,
): Promise<ImportForm> {
  const fields = new Map<string, string>();
  const files = [];
  for await (const { name, content } of filesIn(request, { most: 1, limit: FILE_LIMIT, fields }))
    files.push({ name, bytes: await buffer(content) });
  const file = known(files[0]);

  // A preview that was misspelt must not turn into the real thing.
  const asked = fields.get('dry_run') ?? 'false';
  if (!['true', 'false'].includes(asked)) throw invalid('dry_run', 'Dry run must be true or false');

  const digest = createHash('sha256').update(file.bytes).digest('hex');
  return {
    ...file,
    isDryRun: asked === 'true' || !!query.dry_run,
    context: {
      actor,
      idempotency: idempotency && { ...idempotency, request: idempotency.request + digest },
    },
  };
}

export function importEvent(
  name: string,
  counts: { created: number; updated: number },
): DomainEvent {
  const subject = { kind: 'import', id: crypto.randomUUID(), name, project_id: null } as const;
  return { ...loggedEvent('sheet.imported', subject), after: counts };
}
