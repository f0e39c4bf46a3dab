import { IdField } from './fields/input-fields';
import { Shown } from './fields/shown';

export class IdParam {
  @IdField({ label: 'The id in the path' })
  id!: string;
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
