import { DOCUMENT_TYPES, type DocumentType } from '../../contract/documents';
import { LIMITS } from '../../contract/limits';
import { Person } from '../../platform/access/person';
import { RecordView } from '../../platform/http/common.dto';
import { Edit, EditOf } from '../../platform/http/edit-of';
import {
  BooleanField,
  EnumField,
  IdField,
  LinkField,
  NumberField,
  RichTextField,
  TextField,
} from '../../platform/http/fields/input-fields';
import { NULLABLE, Output } from '../../platform/http/fields/output-fields';
import { PageQuery } from '../../platform/http/paging';
import { Attachment } from '../../records/files/attachment';

export class StudioDocument extends RecordView {
  @Output.id({ ...NULLABLE, description: 'Null for a global document.' })
  project_id!: string | null;
  @Output.enum(DOCUMENT_TYPES) type!: DocumentType;
  @Output.text() title!: string;
  @Output.text(NULLABLE) content!: string | null;
  @Output.text(NULLABLE) url!: string | null;
  @Output.object(Attachment, NULLABLE) file!: Attachment | null;
  @Output.boolean() is_pinned!: boolean;
  @Output.boolean() is_shared!: boolean;
  @Output.integer({ description: 'The number of its latest version.' }) revision!: number;
  @Output.object(Person) edited_by!: Person;
  @Output.instant() edited_at!: string;
  @Output.id() created_by!: string;
  @Output.object(Person) created_by_info!: Person;
}

export class DocumentVersion {
  @Output.id() id!: string;
  @Output.id() document_id!: string;
  @Output.integer() revision!: number;
  @Output.text() title!: string;
  @Output.text(NULLABLE) content!: string | null;
  @Output.text(NULLABLE) url!: string | null;
  @Output.object(Attachment, NULLABLE) file!: Attachment | null;
  @Output.integer({ ...NULLABLE, description: 'The `revision` that it brought back.' })
  restored_from!: number | null;
  @Output.object(Person) created_by!: Person;
  @Output.instant() created_at!: string;
}

export class CreateDocument {
  @IdField({ nullable: true, description: 'Left out for a global document.' })
  project_id?: string | null;

  @TextField({ max: LIMITS.name })
  title!: string;

  @EnumField(DOCUMENT_TYPES, {
    optional: true,
    description: 'Follows from `url` if left out. It never changes.',
  })
  type?: DocumentType;

  @RichTextField()
  content?: string | null;

  @LinkField({ nullable: true, label: 'Link', description: "A web address, or an upload's `url`." })
  url?: string | null;

  @BooleanField()
  is_pinned?: boolean;

  @BooleanField({ description: "Whether the project's clients see it." })
  is_shared?: boolean;
}

export class UpdateDocument extends EditOf(CreateDocument) {}

export class RestoreVersion extends Edit {
  @NumberField({ min: 1, max: 1_000_000_000 })
  revision!: number;
}

export class DocumentsQuery extends PageQuery {
  @IdField({ optional: true })
  project_id?: string;

  @BooleanField({ description: 'Whether it belongs to no project.' })
  is_global?: boolean;

  @EnumField(DOCUMENT_TYPES, { optional: true })
  type?: DocumentType;

  @BooleanField()
  is_pinned?: boolean;

  @BooleanField()
  is_shared?: boolean;

  @TextField({ max: LIMITS.name, optional: true })
  title?: string;
}
