import { Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { CompletionEntity } from '../completions/completion.entity';
import { MissEntity } from '../completions/miss.entity';
import { RecordTermsEntity } from '../completions/record-terms.entity';
import { ShareTermsEntity } from '../completions/share-terms.entity';
import { ProjectsModule } from '../projects/projects.module';
import { WeekGoalsModule } from '../week-goals/week-goals.module';
import { TaskBulkUpdater } from './task-bulk-updater';
import { TaskCreator } from './task-creator';
import { TaskDeliverables } from './task-deliverables';
import { TaskRelatives } from './task-relatives';
import { TaskRemover } from './task-remover';
import { TaskUpdater } from './task-updater';
import { TaskEntity } from './task.entity';
import { TasksController } from './tasks.controller';
import { TasksReader } from './tasks.reader';

@Module({
  imports: [
    TypeOrmModule.forFeature([
      TaskEntity,
      CompletionEntity,
      MissEntity,
      RecordTermsEntity,
      ShareTermsEntity,
    ]),
    ProjectsModule,
    WeekGoalsModule,
  ],
  controllers: [TasksController],
  providers: [
    TasksReader,
    TaskCreator,
    TaskUpdater,
    TaskBulkUpdater,
    TaskRemover,
    TaskRelatives,
    TaskDeliverables,
  ],
  exports: [TasksReader, TaskCreator, TaskUpdater, TaskBulkUpdater, TaskRemover, TaskRelatives],
})
export class TasksModule {}
