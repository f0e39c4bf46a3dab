import { LIMITS } from '../../contract/limits';
import { Person } from '../../platform/access/person';
import { RecordView, Named } from '../../platform/http/common.dto';
import { EditOf } from '../../platform/http/edit-of';
import { TextField, ObjectField, IdField } from '../../platform/http/fields/input-fields';
import { Output, NULLABLE } from '../../platform/http/fields/output-fields';
import { WorkListing } from '../work-items/work-items.dto';

export class CreateView {
  @TextField({ max: LIMITS.name })
  name!: string;

  @ObjectField(WorkListing, {
    description: 'The parameters of `GET /v1/work-items`. Each reader sees their own work in it.',
  })
  query!: WorkListing;

  @IdField({ nullable: true, description: "Shares it with this project's team." })
  project_id?: string | null;
}

export class UpdateView extends EditOf(CreateView) {}

export class View extends RecordView {
  @Output.text() name!: string;
  @Output.object(WorkListing) query!: WorkListing;
  @Output.id(NULLABLE) project_id!: string | null;
  @Output.object(Named, NULLABLE) project!: Named | null;
  @Output.object(Person) creator!: Person;
  @Output.boolean() can_edit!: boolean;
}

export class Pin extends Named {
  @Output.enum(['project', 'view']) kind!: 'project' | 'view';
  @Output.text(NULLABLE) logo!: string | null;
}
