import { Controller, Get, Query } from '@nestjs/common';
import { isAdmin, isStaff } from '../../contract/people';
import { Allow } from '../../platform/access/allow';
import type { Page } from '../../platform/database/select-page';
import { ReturnsList } from '../../platform/http/responses';
import { WriteRoutes } from '../../platform/routes/record-routes';
import { CreateTeam, Team, TeamsQuery, UpdateTeam } from './teams.dto';
import { TeamsService } from './teams.service';

@Controller('v1/teams')
export class TeamsController extends WriteRoutes({
  allow: isAdmin,
  view: Team,
  service: TeamsService,
  create: { body: CreateTeam, summary: 'Add a team' },
  update: {
    allow: isStaff,
    body: UpdateTeam,
    summary: 'Change a team; its leader may change its roster',
  },
  remove: { summary: 'Delete a team that has no members or projects' },
}) {
  @Get()
  @Allow(isStaff)
  @ReturnsList(Team, 'Teams and their rosters')
  list(@Query() filter: TeamsQuery): Promise<Page<Team>> {
    return this.service.list(filter);
  }
}
