import { fileKindOf, fileUrlOf } from '../../contract/files';
import type { Attachment } from './attachment';
import type { StoredFile } from './file.entity';

export function attachmentOf({ id, name, content_type, size }: StoredFile): Attachment {
  return {
    type: fileKindOf(content_type) === 'IMAGE' ? 'IMAGE' : 'FILE',
    url: fileUrlOf(id),
    metadata: { name, type: content_type, size },
  };
}
