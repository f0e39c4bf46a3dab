import { MEDIA_TYPES, type MediaKind } from '../../contract/files';
import { EnumField } from '../../platform/http/fields/input-fields';

export class UploadQuery {
  @EnumField(Object.keys(MEDIA_TYPES), {
    optional: true,
    description:
      'Refuses content of any other kind. IMAGE is PNG or JPEG; ANY_IMAGE adds WebP and GIF.',
  })
  type?: MediaKind;
}
