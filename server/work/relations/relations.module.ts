import { Module } from '@nestjs/common';
import { BugsModule } from '../bugs/bugs.module';
import { ProjectsModule } from '../projects/projects.module';
import { TasksModule } from '../tasks/tasks.module';
import { RelationKind } from './relation.kind';
import { RelationsController } from './relations.controller';
import { RelationsReader } from './relations.reader';
import { RelationsService } from './relations.service';

@Module({
  imports: [ProjectsModule, TasksModule, BugsModule],
  controllers: [RelationsController],
  providers: [RelationKind, RelationsReader, RelationsService],
  exports: [RelationsReader],
})
export class RelationsModule {}
