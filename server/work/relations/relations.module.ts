import { Module } from '@nestjs/common';
import { RelationsService } from './relations.service';
import { RelationsReader } from './relations.reader';
import { RelationsController } from './relations.controller';
import { RelationKind } from './relation.kind';
import { TasksModule } from '../tasks/tasks.module';
import { ProjectsModule } from '../projects/projects.module';
import { BugsModule } from '../bugs/bugs.module';

@Module({
  imports: [ProjectsModule, TasksModule, BugsModule],
  controllers: [RelationsController],
  providers: [RelationKind, RelationsReader, RelationsService],
  exports: [RelationsReader],
})
export class RelationsModule {}
