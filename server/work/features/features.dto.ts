import { LIMITS } from '../../contract/limits';
import { RecordView } from '../../platform/http/common.dto';
import { EditOf } from '../../platform/http/edit-of';
import { IdField, NumberField, TextField } from '../../platform/http/fields/input-fields';
import { Output } from '../../platform/http/fields/output-fields';
import { SortedPageQuery } from '../../platform/http/paging';

export class Feature extends RecordView {
  @Output.id() project_id!: string;
  @Output.text() name!: string;
  @Output.integer() level!: number;
  @Output.boolean({ description: 'Every project has one, which cannot be changed.' })
  is_general!: boolean;
}

export class CreateFeature {
  @IdField()
  project_id!: string;

  @TextField({ max: LIMITS.name })
  name!: string;

  @NumberField({ min: 0, max: 100, optional: true })
  level?: number;
}

export class UpdateFeature extends EditOf(CreateFeature) {}

export class FeaturesQuery extends SortedPageQuery {
  @IdField({ optional: true })
  project_id?: string;

  @TextField({ max: LIMITS.name, optional: true })
  name?: string;
}
