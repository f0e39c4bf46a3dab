import { defineMessages } from '../../contract/messages';
import { isAdmin } from '../../contract/people';
import { deleteFrom } from '../../platform/database/writes';
import type { SystemTransaction } from '../../platform/unit-of-work/unit-of-work';
import { Kind, type RecordKind } from '../../records/registry/kind';
import { ImportedRowEntity } from './imported-row.entity';

@Kind('import')
export class ImportKind implements RecordKind {
  readonly visibleTo = isAdmin;
  readonly log = {
    lines: defineMessages('log', {
      'sheet.exported': '{actor} exported {record}',
      'sheet.imported': '{actor} imported {record}',
    }),
  };

  beforeErase(tx: SystemTransaction, ids: string[]): Promise<unknown> {
    return deleteFrom(tx, ImportedRowEntity, { record_id: ids });
  }
}
