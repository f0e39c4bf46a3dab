import { Controller, Get, Query } from '@nestjs/common';
import { isStaff } from '../../contract/people';
import { Allow } from '../../platform/access/allow';
import type { Page } from '../../platform/database/select-page';
import { ReturnsList } from '../../platform/http/responses';
import { Team, TeamsQuery } from './teams.dto';
import { TeamsReader } from './teams.reader';

@Controller('v1/teams')
export class TeamsController {
  constructor(private readonly reader: TeamsReader) {}

  @Get()
  @Allow(isStaff)
  @ReturnsList(Team, 'Teams and their rosters')
  list(@Query() filter: TeamsQuery): Promise<Page<Team>> {
    return this.reader.list(filter);
  }
}
