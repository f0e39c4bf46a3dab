import { Body, Controller, Get, Param, Post, Put, Query } from '@nestjs/common';
import { isStaff, worksHere } from '../../contract/people';
import type { Actor } from '../../platform/access/actor';
import { Allow } from '../../platform/access/allow';
import { Context, CurrentActor, type RequestContext } from '../../platform/access/request-context';
import { QueuedByProject } from '../../platform/access/write-target';
import type { Page } from '../../platform/database/select-page';
import { IdParam } from '../../platform/http/common.dto';
import {
  all,
  type Count,
  count,
  type One,
  one,
  Returns,
  ReturnsCount,
  ReturnsList,
} from '../../platform/http/responses';
import { UnitOfWork } from '../../platform/unit-of-work/unit-of-work';
import { type Write, Writes } from '../../platform/unit-of-work/writes.decorator';
import {
  Allocation,
  AllocationsQuery,
  Booking,
  BookRange,
  CopyWeek,
  Estimate,
  EstimatesQuery,
  ProjectPlan,
  ProjectPlansQuery,
  SetAllocation,
  TeammatePlan,
  TeammatePlansQuery,
} from './allocations.dto';
import { AllocationsReader } from './allocations.reader';
import { AllocationsService } from './allocations.service';
import { PlansReader } from './plans.reader';

@Controller('v1')
@QueuedByProject()
export class AllocationsController {
  constructor(
    private readonly reader: AllocationsReader,
    private readonly plans: PlansReader,
    private readonly allocations: AllocationsService,
    private readonly unitOfWork: UnitOfWork,
  ) {}

  @Get('member-weekly-resources')
  @Allow(worksHere)
  @ReturnsList(Allocation, 'Hours by member, project and week. A freelancer sees only their own')
  list(@CurrentActor() actor: Actor, @Query() filter: AllocationsQuery): Promise<Page<Allocation>> {
    return this.reader.list(actor, filter);
  }

  @Get('member-weekly-resources/project/:id')
  @Allow(worksHere)
  @ReturnsList(Allocation, "One project's allocations")
  ofProject(
    @CurrentActor() actor: Actor,
    @Param() { id }: IdParam,
    @Query() filter: AllocationsQuery,
  ): Promise<Page<Allocation>> {
    return this.reader.list(actor, { ...filter, project_id: id });
  }

  @Get('member-weekly-resources/by-teammates')
  @Allow(worksHere)
  @ReturnsList(TeammatePlan, "Each member's load and projects, week by week")
  byTeammate(
    @CurrentActor() actor: Actor,
    @Query() filter: TeammatePlansQuery,
  ): Promise<Page<TeammatePlan>> {
    return this.plans.byTeammate(actor, filter);
  }

  @Get('projects/resource-management')
  @Allow(worksHere)
  @ReturnsList(ProjectPlan, "Each project's people and hours, week by week")
  byProject(
    @CurrentActor() actor: Actor,
    @Query() filter: ProjectPlansQuery,
  ): Promise<Page<ProjectPlan>> {
    return this.plans.byProject(actor, filter);
  }

  @Get('member-weekly-resources/estimates')
  @Allow(worksHere)
  @ReturnsList(
    Estimate,
    "The grids' estimates in one project, for each member and week that has a task",
  )
  estimates(
    @CurrentActor() actor: Actor,
    @Query() filter: EstimatesQuery,
  ): Promise<Page<Estimate>> {
    return all(this.plans.estimates(actor, filter));
  }

  @Put('member-weekly-resources')
  @Allow(isStaff)
  @Returns(Allocation, "Set a member's hours in a project and week; 0 clears them")
  set(@Writes() write: Write, @Body() input: SetAllocation): Promise<One<Allocation>> {
    return one(write((tx) => this.allocations.set(tx, input)));
  }

  @Put('member-weekly-resources/range')
  @Allow(isStaff)
  @Returns(Booking, "Set a member's hours in a project for each week of a range; 0 clears them")
  book(@Writes() write: Write, @Body() input: BookRange): Promise<One<Booking>> {
    return one(write((tx) => this.allocations.book(tx, input)));
  }

  @Post('member-weekly-resources/range/preview')
  @Allow(isStaff)
  @Returns(Booking, 'What that booking would make of the plan and the credits')
  previewBooking(
    @Context() context: RequestContext,
    @Body() input: BookRange,
  ): Promise<One<Booking>> {
    return one(this.unitOfWork.dryRun(context, (tx) => this.allocations.book(tx, input)));
  }

  @Post('member-weekly-resources/copy')
  @Allow(isStaff)
  @ReturnsCount("Fill a week's empty cells from the week before, in the projects that I plan")
  copyWeek(@Writes() write: Write, @Body() input: CopyWeek): Promise<Count> {
    return count(write((tx) => this.allocations.copyWeek(tx, input)));
  }
}
