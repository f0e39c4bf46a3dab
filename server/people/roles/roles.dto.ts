import { LIMITS } from '../../contract/limits';
import { EditOf } from '../../platform/http/edit-of';
import { TextField } from '../../platform/http/fields/input-fields';
import { Output } from '../../platform/http/fields/output-fields';
import { PageQuery } from '../../platform/http/paging';
import { JobRole } from '../members/members.dto';

export class CountedRole extends JobRole {
  @Output.integer() member_count!: number;
}

export class CreateRole {
  @TextField({ max: LIMITS.name }) name!: string;
  @TextField({ max: LIMITS.code, optional: true, description: 'Made from the name by default.' })
  code?: string;
}

export class UpdateRole extends EditOf(CreateRole) {}

export class RolesQuery extends PageQuery {
  @TextField({ max: LIMITS.name, optional: true }) name?: string;
}
