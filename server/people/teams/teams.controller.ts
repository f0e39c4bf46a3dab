import { Body, Controller, Get, Param, Put, Query } from '@nestjs/common';
import { isAdmin, isStaff } from '../../contract/people';
import { Allow } from '../../platform/access/allow';
import { Context, type RequestContext } from '../../platform/access/request-context';
import type { Page } from '../../platform/database/select-page';
import { IdParam } from '../../platform/http/common.dto';
import { type One, one, Returns, ReturnsList } from '../../platform/http/responses';
import { UnitOfWork } from '../../platform/unit-of-work/unit-of-work';
import { Team, TeamsQuery, UpdateTeam } from './teams.dto';
import { TeamsReader } from './teams.reader';
import { TeamsService } from './teams.service';

@Controller('v1/teams')
export class TeamsController {
  constructor(
    private readonly unitOfWork: UnitOfWork,
    private readonly reader: TeamsReader,
    private readonly teams: TeamsService,
  ) {}

  @Get()
  @Allow(isStaff)
  @ReturnsList(Team, 'Teams and their rosters')
  list(@Query() filter: TeamsQuery): Promise<Page<Team>> {
    return this.reader.list(filter);
  }

  @Put(':id')
  @Allow(isAdmin)
  @Returns(Team, "Change a team's roster or leader")
  update(
    @Context() context: RequestContext,
    @Param() { id }: IdParam,
    @Body() input: UpdateTeam,
  ): Promise<One<Team>> {
    return one(this.unitOfWork.run(context, (work) => this.teams.update(work, id, input)));
  }
}
