import { defineMessages } from '../../contract/messages';
import { worksHere } from '../../contract/people';
import { TAG_COLOR_LABELS } from '../../contract/tags';
import { deleteFrom } from '../../platform/database/writes';
import { type SystemTransaction } from '../../platform/unit-of-work/unit-of-work';
import { Kind, type RecordKind } from '../../records/registry/kind';
import { RecordTagEntity } from './tag.entity';

@Kind('tag')
export class TagKind implements RecordKind {
  readonly visibleTo = worksHere;
  readonly log = {
    labels: defineMessages('logField', { color: 'Colour', is_studio_wide: 'Studio-wide' }),
    choices: { color: TAG_COLOR_LABELS },
  };

  beforeErase(tx: SystemTransaction, ids: string[]): Promise<unknown> {
    return deleteFrom(tx, RecordTagEntity, { record_id: ids });
  }
}
