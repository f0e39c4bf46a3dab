import { Shown } from '../../platform/http/fields/shown';
import { ImportAnswer, RowOutcome } from '../../platform/tables/import-form';

export class ImportedRow extends RowOutcome {
  @Shown.text() email!: string;
}

export class ImportedInvitation {
  @Shown.text() name!: string;
  @Shown.text() email!: string;
  @Shown.text() invitation_url!: string;
}

export class MemberImport extends ImportAnswer {
  @Shown.list(ImportedRow) rows!: ImportedRow[];
  @Shown.list(ImportedInvitation) invitations!: ImportedInvitation[];
}
