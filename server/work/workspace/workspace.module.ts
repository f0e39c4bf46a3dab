import { Module } from '@nestjs/common';
import { ProjectsModule } from '../projects/projects.module';
import { WorkspaceController } from './workspace.controller';
import { WorkspaceReader } from './workspace.reader';

@Module({
  imports: [ProjectsModule],
  controllers: [WorkspaceController],
  providers: [WorkspaceReader],
})
export class WorkspaceModule {}
