import { Body, Controller, Get, Param, Post, Query } from '@nestjs/common';
import { anyoneSignedIn } from '../../contract/people';
import { canCreateProjects } from '../../contract/projects';
import { InvitedMember, Invitee } from '../../people/members/members.dto';
import type { Actor } from '../../platform/access/actor';
import { Allow } from '../../platform/access/allow';
import { CurrentActor } from '../../platform/access/request-context';
import { QueuedByProject } from '../../platform/access/write-target';
import type { Page } from '../../platform/database/select-page';
import { IdParam, Named } from '../../platform/http/common.dto';
import { PageQuery } from '../../platform/http/paging';
import { one, type One, Returns, ReturnsList } from '../../platform/http/responses';
import { RecordRoutes } from '../../platform/routes/record-routes';
import { type Write, Writes } from '../../platform/unit-of-work/writes.decorator';
import { CreateProject, ProjectsQuery, UpdateProject } from './project-inputs.dto';
import { Project, ProjectOption } from './project-views.dto';
import { ProjectsReader } from './projects.reader';
import { ProjectsService } from './projects.service';

@Controller('v1')
@QueuedByProject()
export class ProjectsController extends RecordRoutes({
  path: 'projects',
  allow: anyoneSignedIn,
  view: Project,
  reader: ProjectsReader,
  service: ProjectsService,
  list: { query: ProjectsQuery, summary: 'The projects that I may see' },
  get: { summary: 'One project' },
  create: { allow: canCreateProjects, body: CreateProject, summary: 'Create a project' },
  update: { body: UpdateProject, summary: 'Change the fields sent' },
  remove: { summary: 'Delete a project' },
}) {
  @Get('projects/options')
  @Allow(anyoneSignedIn)
  @ReturnsList(ProjectOption, 'The projects that I may see, in brief, for pickers')
  options(
    @CurrentActor() actor: Actor,
    @Query() filter: ProjectsQuery,
  ): Promise<Page<ProjectOption>> {
    return this.reader.options(actor, filter);
  }

  @Post('projects/:id/client-invitations')
  @Allow(anyoneSignedIn)
  @Returns(InvitedMember, "Invite one of the project's listed clients")
  invite(
    @Writes() write: Write,
    @Param() { id }: IdParam,
    @Body() input: Invitee,
  ): Promise<One<InvitedMember>> {
    return one(write((tx) => this.service.inviteClient(tx, id, input)));
  }

  @Get('project-roles')
  @Allow(anyoneSignedIn)
  @ReturnsList(Named, 'The labels for what people do in a project')
  roles(@Query() paging: PageQuery): Promise<Page<Named>> {
    return this.reader.roles(paging);
  }
}
