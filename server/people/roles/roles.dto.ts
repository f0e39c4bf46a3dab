import { LIMITS } from '../../contract/limits';
import { Named } from '../../platform/http/common.dto';
import { TextField } from '../../platform/http/fields/input-fields';
import { Shown } from '../../platform/http/fields/shown';
import { PageQuery } from '../../platform/http/paging';

export class JobRole extends Named {
  @Shown.text() code!: string;
}

export class RolesQuery extends PageQuery {
  @TextField({ max: LIMITS.name, optional: true })
  name?: string;
}
