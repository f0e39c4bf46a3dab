import { LIST, Shown } from '../../platform/http/fields/shown';
import { RowError } from '../../platform/tables/import-form';

const OUTCOMES = ['created', 'updated', 'unchanged', 'error'] as const;

export class ImportedRow {
  @Shown.integer() row!: number;
  @Shown.text() name!: string;
  @Shown.text() email!: string;
  @Shown.enum(OUTCOMES) outcome!: (typeof OUTCOMES)[number];
  @Shown.text({ description: 'Its problem, or what it does.' }) message!: string;
}

export class ImportedInvitation {
  @Shown.text() name!: string;
  @Shown.text() email!: string;
  @Shown.text() invitation_url!: string;
}

export class MemberImport {
  @Shown.integer() created!: number;
  @Shown.integer() updated!: number;
  /** With any of these, nothing is stored. */
  @Shown.list(RowError) errors!: RowError[];
  @Shown.list(ImportedRow) rows!: ImportedRow[];
  @Shown.text(LIST) ignored_columns!: string[];
  @Shown.text(LIST) ignored_sheets!: string[];
  @Shown.list(ImportedInvitation) invitations!: ImportedInvitation[];
}
