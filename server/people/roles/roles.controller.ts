import { Controller, Get, Query } from '@nestjs/common';
import { isStaff } from '../../contract/people';
import { Allow } from '../../platform/access/allow';
import type { Page } from '../../platform/database/select-page';
import { ReturnsList } from '../../platform/http/responses';
import { JobRole, RolesQuery } from './roles.dto';
import { RolesReader } from './roles.reader';

@Controller('v1/roles')
export class RolesController {
  constructor(private readonly reader: RolesReader) {}

  @Get()
  @Allow(isStaff)
  @ReturnsList(JobRole, 'Job roles, with the codes that powers follow')
  list(@Query() filter: RolesQuery): Promise<Page<JobRole>> {
    return this.reader.list(filter);
  }
}
