import { Module } from '@nestjs/common';
import { MembersModule } from '../../people/members/members.module';
import { InviteClient } from './invite-client';
import { ProjectsController } from './projects.controller';
import { ProjectsModule } from './projects.module';

/** Apart from `ProjectsModule`, which others import: `projects/:id` must come after their fixed paths. */
@Module({
  imports: [ProjectsModule, MembersModule],
  controllers: [ProjectsController],
  providers: [InviteClient],
})
export class ProjectRoutesModule {}
