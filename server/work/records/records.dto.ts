import { DRAWER_KINDS } from '../../contract/pages';
import { Shown } from '../../platform/http/fields/shown';
import type { WorkKind } from './work-records';

export class RecordPlace {
  @Shown.id() id!: string;
  @Shown.id() project_id!: string;
  @Shown.enum([...DRAWER_KINDS, 'project', 'release']) kind!: WorkKind;
}
