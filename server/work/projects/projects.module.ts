import { Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { MembersModule } from '../../people/members/members.module';
import { ProjectAudiences } from '../../platform/realtime/project-audiences';
import { ProjectAccess } from './project-access';
import { ProjectMembersController } from './project-members.controller';
import { ProjectMembersReader } from './project-members.reader';
import { ProjectStaffing } from './project-staffing';
import { ProjectEntity } from './project.entity';
import { ProjectsReader } from './projects.reader';
import { ProjectsService } from './projects.service';

@Module({
  imports: [TypeOrmModule.forFeature([ProjectEntity]), MembersModule],
  controllers: [ProjectMembersController],
  providers: [
    ProjectAccess,
    ProjectStaffing,
    ProjectsReader,
    ProjectMembersReader,
    ProjectsService,
    { provide: ProjectAudiences, useExisting: ProjectAccess },
  ],
  exports: [ProjectAccess, ProjectsReader, ProjectsService, ProjectAudiences],
})
export class ProjectsModule {}
