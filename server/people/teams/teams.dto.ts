import { LIMITS } from '../../contract/limits';
import { RecordView } from '../../platform/http/common.dto';
import { EditOf } from '../../platform/http/edit-of';
import { IdField, IdsField, TextField } from '../../platform/http/fields/input-fields';
import { NULLABLE, Shown } from '../../platform/http/fields/shown';
import { PageQuery } from '../../platform/http/paging';
import { Person } from '../members/members.dto';

export class Team extends RecordView {
  @Shown.text() name!: string;
  @Shown.ids() member_ids!: string[];
  @Shown.id(NULLABLE) leader_id!: string | null;
  @Shown.list(Person) members!: Person[];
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
