import { Body, Controller, Delete, Get, Param, Post, Put, Query } from '@nestjs/common';
import { isAdmin, isStaff } from '../../contract/people';
import { Allow } from '../../platform/access/allow';
import { Context, type RequestContext } from '../../platform/access/request-context';
import type { Page } from '../../platform/database/select-page';
import { Done, IdParam } from '../../platform/http/common.dto';
import { done, type One, one, Returns, ReturnsList } from '../../platform/http/responses';
import { UnitOfWork } from '../../platform/unit-of-work/unit-of-work';
import { CreateTeam, Team, TeamsQuery, UpdateTeam } from './teams.dto';
import { TeamsService } from './teams.service';

@Controller('v1/teams')
export class TeamsController {
  constructor(
    private readonly unitOfWork: UnitOfWork,
    private readonly teams: TeamsService,
  ) {}

  @Get()
  @Allow(isStaff)
  @ReturnsList(Team, 'Teams and their rosters')
  list(@Query() filter: TeamsQuery): Promise<Page<Team>> {
    return this.teams.list(filter);
  }

  @Post()
  @Allow(isAdmin)
  @Returns(Team, 'Add a team')
  create(@Context() context: RequestContext, @Body() input: CreateTeam): Promise<One<Team>> {
    return one(this.unitOfWork.run(context, (work) => this.teams.create(work, input)));
  }

  @Put(':id')
  @Allow(isStaff)
  @Returns(Team, 'Change a team; its leader may change its roster')
  update(
    @Context() context: RequestContext,
    @Param() { id }: IdParam,
    @Body() input: UpdateTeam,
  ): Promise<One<Team>> {
    return one(this.unitOfWork.run(context, (work) => this.teams.update(work, id, input)));
  }

  @Delete(':id')
  @Allow(isAdmin)
  @Returns(Done, 'Delete a team that has no members or projects')
  remove(@Context() context: RequestContext, @Param() { id }: IdParam): Promise<One<Done>> {
    return done(this.unitOfWork.run(context, (work) => this.teams.remove(work, id)));
  }
}
