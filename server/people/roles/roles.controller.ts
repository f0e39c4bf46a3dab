import { Controller, Get, Query } from '@nestjs/common';
import { isAdmin, isStaff } from '../../contract/people';
import { Allow } from '../../platform/access/allow';
import type { Page } from '../../platform/database/select-page';
import { ReturnsList } from '../../platform/http/responses';
import { WriteRoutes } from '../../platform/routes/record-routes';
import { CountedRole, CreateRole, RolesQuery, UpdateRole } from './roles.dto';
import { RolesService } from './roles.service';

@Controller('v1/roles')
export class RolesController extends WriteRoutes({
  allow: isAdmin,
  view: CountedRole,
  service: RolesService,
  create: { body: CreateRole, summary: 'Add a job role' },
  update: { body: UpdateRole, summary: 'Rename it; the codes HR, CEO, COO and ACCOUNTANT stay' },
  remove: { summary: 'Delete a job role that nobody holds' },
}) {
  @Get()
  @Allow(isStaff)
  @ReturnsList(CountedRole, 'Job roles, with the codes that powers follow')
  list(@Query() filter: RolesQuery): Promise<Page<CountedRole>> {
    return this.service.list(filter);
  }
}
