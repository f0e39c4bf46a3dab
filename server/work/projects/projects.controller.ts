import { Body, Controller, Delete, Get, Param, Post, Put, Query } from '@nestjs/common';
import { anyoneSignedIn } from '../../contract/people';
import { canCreateProjects } from '../../contract/projects';
import { InvitedMember, Invitee } from '../../people/members/members.dto';
import type { Actor } from '../../platform/access/actor';
import { Allow } from '../../platform/access/allow';
import { Context, CurrentActor, type RequestContext } from '../../platform/access/request-context';
import type { Page } from '../../platform/database/select-page';
import { Done, IdParam, Named } from '../../platform/http/common.dto';
import { PageQuery } from '../../platform/http/paging';
import { done, one, type One, Returns, ReturnsList } from '../../platform/http/responses';
import { UnitOfWork } from '../../platform/unit-of-work/unit-of-work';
import { CreateProject, ProjectsQuery, UpdateProject } from './project-inputs.dto';
import { Project, ProjectOption } from './project-views.dto';
import { ProjectsReader } from './projects.reader';
import { ProjectsService } from './projects.service';

@Controller('v1')
export class ProjectsController {
  constructor(
    private readonly unitOfWork: UnitOfWork,
    private readonly reader: ProjectsReader,
    private readonly projects: ProjectsService,
  ) {}

  @Get('projects')
  @Allow(anyoneSignedIn)
  @ReturnsList(Project, 'The projects that I may see')
  list(@CurrentActor() actor: Actor, @Query() filter: ProjectsQuery): Promise<Page<Project>> {
    return this.reader.list(actor, filter);
  }

  @Get('projects/options')
  @Allow(anyoneSignedIn)
  @ReturnsList(ProjectOption, 'The projects that I may see, in brief, for pickers')
  options(
    @CurrentActor() actor: Actor,
    @Query() filter: ProjectsQuery,
  ): Promise<Page<ProjectOption>> {
    return this.reader.options(actor, filter);
  }

  @Get('projects/:id')
  @Allow(anyoneSignedIn)
  @Returns(Project, 'One project')
  get(@CurrentActor() actor: Actor, @Param() { id }: IdParam): Promise<One<Project>> {
    return one(this.reader.get(actor, id));
  }

  @Post('projects')
  @Allow(canCreateProjects)
  @Returns(Project, 'Create a project')
  create(@Context() context: RequestContext, @Body() input: CreateProject): Promise<One<Project>> {
    return one(this.unitOfWork.run(context, (work) => this.projects.create(work, input)));
  }

  @Put('projects/:id')
  @Allow(anyoneSignedIn)
  @Returns(Project, 'Change the fields sent')
  update(
    @Context() context: RequestContext,
    @Param() { id }: IdParam,
    @Body() input: UpdateProject,
  ): Promise<One<Project>> {
    return one(this.unitOfWork.run(context, (work) => this.projects.update(work, id, input)));
  }

  @Delete('projects/:id')
  @Allow(anyoneSignedIn)
  @Returns(Done, 'Delete a project')
  remove(@Context() context: RequestContext, @Param() { id }: IdParam): Promise<One<Done>> {
    return done(this.unitOfWork.run(context, (work) => this.projects.remove(work, id)));
  }

  @Post('projects/:id/client-invitations')
  @Allow(anyoneSignedIn)
  @Returns(InvitedMember, "Invite one of the project's listed clients")
  invite(
    @Context() context: RequestContext,
    @Param() { id }: IdParam,
    @Body() input: Invitee,
  ): Promise<One<InvitedMember>> {
    return one(this.unitOfWork.run(context, (work) => this.projects.inviteClient(work, id, input)));
  }

  @Get('project-roles')
  @Allow(anyoneSignedIn)
  @ReturnsList(Named, 'The labels for what people do in a project')
  roles(@Query() paging: PageQuery): Promise<Page<Named>> {
    return this.reader.roles(paging);
  }
}
