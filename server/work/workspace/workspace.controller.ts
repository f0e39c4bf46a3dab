import { Controller, Get, Query } from '@nestjs/common';
import { anyoneSignedIn } from '../../contract/people';
import type { Actor } from '../../platform/access/actor';
import { Allow } from '../../platform/access/allow';
import { CurrentActor } from '../../platform/access/request-context';
import type { Page } from '../../platform/database/select-page';
import { ReturnsList } from '../../platform/http/responses';
import { Project } from '../projects/project-views.dto';
import { WorkedProjectsQuery, WorkspaceProject, WorkspaceQuery } from './workspace.dto';
import { WorkspaceReader } from './workspace.reader';

@Controller('v1/projects')
export class WorkspaceController {
  constructor(private readonly reader: WorkspaceReader) {}

  @Get('work-on-projects')
  @Allow(anyoneSignedIn)
  @ReturnsList(Project, 'The projects that someone works in, apart from closed ones')
  workedOn(
    @CurrentActor() actor: Actor,
    @Query() filter: WorkedProjectsQuery,
  ): Promise<Page<Project>> {
    return this.reader.workedOn(actor, filter);
  }

  @Get(['workspace', 'task-progress'])
  @Allow(anyoneSignedIn)
  @ReturnsList(WorkspaceProject, "A member's projects, with counts of their work in each")
  progress(
    @CurrentActor() actor: Actor,
    @Query() filter: WorkspaceQuery,
  ): Promise<Page<WorkspaceProject>> {
    return this.reader.progress(actor, filter);
  }
}
