import { IdField, ObjectsField } from './fields/input-fields';
import { Shown } from './fields/shown';

export class IdParam {
  @IdField({ label: 'The id in the path' })
  id!: string;
}

class IdItem {
  @IdField()
  id!: string;
}

/** The body of a bulk call that needs only to know the records. */
export class IdItems {
  @ObjectsField(IdItem, { min: 1 })
  items!: IdItem[];
}

export class Named {
  @Shown.id() id!: string;
  @Shown.text() name!: string;
}

export class RecordView {
  @Shown.id() id!: string;
  @Shown.integer() version!: number;
  @Shown.instant() created_at!: string;
  @Shown.instant() updated_at!: string;
}

export class Done {
  @Shown.boolean() success!: boolean;
}
