import { fileKindOf, fileUrlOf, type MediaKind } from '../../contract/files';
import { EnumField } from '../../platform/http/fields/input-fields';
import type { Attachment } from '../../platform/storage/attachment';
import type { StoredFile } from './file.entity';

export class UploadQuery {
  @EnumField(['IMAGE', 'VIDEO'], {
    optional: true,
    description: 'Refuses content of any other kind.',
  })
  type?: MediaKind;
}

export function attachmentOf({ id, name, content_type, size }: StoredFile): Attachment {
  return {
    type: fileKindOf(content_type) === 'IMAGE' ? 'IMAGE' : 'FILE',
    url: fileUrlOf(id),
    metadata: { name, type: content_type, size },
  };
}
