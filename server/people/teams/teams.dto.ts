import { LIMITS } from '../../contract/limits';
import { Person } from '../../platform/access/person';
import { RecordView } from '../../platform/http/common.dto';
import { EditOf } from '../../platform/http/edit-of';
import { IdField, IdsField, TextField } from '../../platform/http/fields/input-fields';
import { NULLABLE, Output } from '../../platform/http/fields/output-fields';
import { PageQuery } from '../../platform/http/paging';

export class Team extends RecordView {
  @Output.text() name!: string;
  @Output.ids() member_ids!: string[];
  @Output.id(NULLABLE) leader_id!: string | null;
  @Output.list(Person) members!: Person[];
}

export class TeamsQuery extends PageQuery {
  @TextField({ max: LIMITS.name, optional: true })
  name?: string;

  @IdField({ optional: true })
  leader_id?: string;

  @IdsField({ label: 'Members' })
  memberIds?: string[];
}

export class CreateTeam {
  @TextField({ max: LIMITS.name }) name!: string;
  @IdField({ nullable: true, description: 'One of the staff. They join the team.' }) leader_id?:
    string | null;
  @IdsField() member_ids?: string[];
}

export class UpdateTeam extends EditOf(CreateTeam) {}
