import { ATTACHMENT_TYPES, type AttachmentType } from '../../contract/comments';
import { fileUrlOf, MEDIA_TYPES } from '../../contract/files';
import { jsonList, type Sql, sql } from '../../platform/database/sql';
import { EnumField, UploadField } from '../../platform/http/fields/input-fields';
import { Output } from '../../platform/http/fields/output-fields';
import type { FileOwnerKind } from '../registry/kind';
import type { FileField } from './file-fields';

class FileMetadata {
  @Output.text() name!: string;
  @Output.text({ description: 'The media type, read from the content.' }) type!: string;
  @Output.integer() size!: number;
}

export class Attachment {
  @Output.enum(ATTACHMENT_TYPES) type!: AttachmentType;
  @Output.text() url!: string;
  @Output.object(FileMetadata) metadata!: FileMetadata;
}

export class AttachmentInput {
  @UploadField()
  url!: string;

  @EnumField(ATTACHMENT_TYPES, {
    optional: true,
    description: 'IMAGE is refused for anything but a PNG, JPEG, WebP or GIF.',
  })
  type?: AttachmentType;
}

export function attachmentFiles(
  owner: FileField['owner'],
  attachments: AttachmentInput[],
): FileField[] {
  const files = attachments.map(({ url, type }) => ({
    url,
    kind: type === 'IMAGE' ? ('ANY_IMAGE' as const) : undefined,
  }));
  return [{ owner, field: 'attachments', files }];
}

export const urlsOf = (attachments: { url: string }[]): string =>
  attachments.map(({ url }) => url).join();

/** The file `f`, as an attachment. */
export const ATTACHMENT_JSON = sql`json_build_object(
  'type', CASE WHEN f.content_type = ANY(${MEDIA_TYPES.ANY_IMAGE}) THEN 'IMAGE' ELSE 'FILE' END,
  'url', ${fileUrlOf('')} || f.id,
  'metadata', json_build_object('name', f.name, 'type', f.content_type, 'size', f.size))`;

/** A subquery for the files that a record links, as a list of attachments. */
export const attachmentsOf = (kind: FileOwnerKind, id: Sql): Sql =>
  jsonList(
    ATTACHMENT_JSON,
    sql`file_links l JOIN files f ON f.id = l.file_id WHERE l.owner_id = ${id} AND l.owner_kind = ${kind}`,
    sql`l.ordinal`,
  );
