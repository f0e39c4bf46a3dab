import { LIMITS } from '../../contract/limits';
import { DRAWER_KINDS } from '../../contract/pages';
import { TextsField } from '../../platform/http/fields/input-fields';
import { Shown } from '../../platform/http/fields/shown';
import type { WorkKind } from './work-records';

export class RecordPlace {
  @Shown.id() id!: string;
  @Shown.id() project_id!: string;
  @Shown.enum([...DRAWER_KINDS, 'project', 'release']) kind!: WorkKind;
}

export class RecordCodesQuery {
  @TextsField(
    { items: LIMITS.recordCodes, max: LIMITS.code },
    { description: 'Such as SHOP-42. One that names nothing you can see is left out.' },
  )
  codes!: string[];
}

export class CodedRecord {
  @Shown.id() id!: string;
  @Shown.id() project_id!: string;
  @Shown.enum(['task', 'bug']) kind!: 'task' | 'bug';
  @Shown.text() prefix_code!: string;
  @Shown.text() name!: string;
}
