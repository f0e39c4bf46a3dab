import { Module } from '@nestjs/common';
import { MembersModule } from '../../people/members/members.module';
import { ProjectAudiences } from '../../platform/realtime/project-audiences';
import { ProjectPolicy } from '../../records/registry/domain-ports';
import { ProjectAccess } from './project-access';
import { ProjectMembersController } from './project-members.controller';
import { ProjectMembersReader } from './project-members.reader';
import { ProjectKind } from './project.kind';
import { ProjectsController } from './projects.controller';
import { ProjectsReader } from './projects.reader';
import { ProjectsService } from './projects.service';

@Module({
  imports: [MembersModule],
  controllers: [ProjectsController, ProjectMembersController],
  providers: [
    ProjectKind,
    ProjectAccess,
    ProjectsReader,
    ProjectMembersReader,
    ProjectsService,
    { provide: ProjectPolicy, useExisting: ProjectAccess },
    { provide: ProjectAudiences, useExisting: ProjectAccess },
  ],
  exports: [ProjectAccess, ProjectsReader, ProjectsService, ProjectAudiences, ProjectPolicy],
})
export class ProjectsModule {}
