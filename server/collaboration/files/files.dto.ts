import { type MediaKind } from '../../contract/files';
import { EnumField } from '../../platform/http/fields/input-fields';

export class UploadQuery {
  @EnumField(['IMAGE', 'VIDEO'], {
    optional: true,
    description: 'Refuses content of any other kind.',
  })
  type?: MediaKind;
}
