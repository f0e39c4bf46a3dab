import { DOCUMENT_TYPES, type DocumentType } from '../../contract/documents';
import { LIMITS } from '../../contract/limits';
import { Person } from '../../people/members/members.dto';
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
import { NULLABLE, Shown } from '../../platform/http/fields/shown';
import { PageQuery } from '../../platform/http/paging';
import { Attachment } from '../../platform/storage/attachment';

export class StudioDocument extends RecordView {
  @Shown.id({ ...NULLABLE, description: 'Null for a global document.' })
  project_id!: string | null;
  @Shown.enum(DOCUMENT_TYPES) type!: DocumentType;
  @Shown.text() title!: string;
  @Shown.text(NULLABLE) content!: string | null;
  @Shown.text(NULLABLE) url!: string | null;
  @Shown.object(Attachment, NULLABLE) file!: Attachment | null;
  @Shown.boolean() is_pinned!: boolean;
  @Shown.boolean() is_shared!: boolean;
  @Shown.integer({ description: 'The number of its latest version.' }) revision!: number;
  @Shown.object(Person) edited_by!: Person;
  @Shown.instant() edited_at!: string;
  @Shown.id() created_by!: string;
  @Shown.object(Person) created_by_info!: Person;
}

export class DocumentVersion {
  @Shown.id() id!: string;
  @Shown.id() document_id!: string;
  @Shown.integer() revision!: number;
  @Shown.text() title!: string;
  @Shown.text(NULLABLE) content!: string | null;
  @Shown.text(NULLABLE) url!: string | null;
  @Shown.object(Attachment, NULLABLE) file!: Attachment | null;
  @Shown.integer({ ...NULLABLE, description: 'The `revision` that it brought back.' })
  restored_from!: number | null;
  @Shown.object(Person) created_by!: Person;
  @Shown.instant() created_at!: string;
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
