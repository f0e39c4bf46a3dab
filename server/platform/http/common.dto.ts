import { IdField, ObjectsField } from './fields/input-fields';
import { Output } from './fields/output-fields';
import { RecordIdField } from './record-codes';

export class IdParam {
  @IdField({ label: 'The id in the path' })
  id!: string;
}

export class RecordParam {
  @RecordIdField({ label: 'The id in the path', description: 'Its id, or a code.' })
  id!: string;
}

class IdItem {
  @RecordIdField()
  id!: string;
}

/** The body of a bulk call that needs only to know the records. */
export class IdItems {
  @ObjectsField(IdItem, { min: 1 })
  items!: IdItem[];
}

export class Named {
  @Output.id() id!: string;
  @Output.text() name!: string;
}

export class RecordView {
  @Output.id() id!: string;
  @Output.integer() version!: number;
  @Output.instant() created_at!: string;
  @Output.instant() updated_at!: string;
}

export class Done {
  @Output.boolean() success!: boolean;
}
