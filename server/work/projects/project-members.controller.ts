import { Controller, Get, Query } from '@nestjs/common';
import { anyoneSignedIn, isStaff } from '../../contract/people';
import { Member } from '../../people/members/members.dto';
import type { Actor } from '../../platform/access/actor';
import { Allow } from '../../platform/access/allow';
import { ProjectPerson } from '../../platform/access/person';
import { CurrentActor } from '../../platform/access/request-context';
import type { Page } from '../../platform/database/select-page';
import { ReturnsList } from '../../platform/http/responses';
import { DirectoryQuery, ManagedMembersQuery, ProjectMembersQuery } from './project-inputs.dto';
import { ProjectMembersReader } from './project-members.reader';

/** The member lists that can be narrowed to a project, of which `people` knows nothing. */
@Controller('v1/members')
export class ProjectMembersController {
  constructor(private readonly reader: ProjectMembersReader) {}

  @Get()
  @Allow(isStaff)
  @ReturnsList(Member, 'The directory')
  directory(@CurrentActor() actor: Actor, @Query() filter: DirectoryQuery): Promise<Page<Member>> {
    return this.reader.directory(actor, filter);
  }

  @Get('get-pm-project-members')
  @Allow(isStaff)
  @ReturnsList(Member, 'Those who work in the open projects that someone manages')
  managed(
    @CurrentActor() actor: Actor,
    @Query() filter: ManagedMembersQuery,
  ): Promise<Page<Member>> {
    return this.reader.managedBy(actor, filter);
  }

  @Get('get-members')
  @Allow(anyoneSignedIn)
  @ReturnsList(ProjectPerson, 'Everyone in a project, its clients included')
  people(
    @CurrentActor() actor: Actor,
    @Query() filter: ProjectMembersQuery,
  ): Promise<Page<ProjectPerson>> {
    return this.reader.people(actor, filter);
  }
}
