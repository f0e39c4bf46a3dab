import { Module } from '@nestjs/common';
import { historyController } from '../../records/history/history.controller';
import { ProjectsModule } from '../projects/projects.module';
import { WeekGoalsModule } from '../week-goals/week-goals.module';
import { TaskBulkUpdater } from './task-bulk-updater';
import { TaskCreator } from './task-creator';
import { TaskDeliverables } from './task-deliverables';
import { TaskRemover } from './task-remover';
import { TaskRestorer } from './task-restorer';
import { TaskUpdater } from './task-updater';
import { TaskKind } from './task.kind';
import { TasksController } from './tasks.controller';
import { TasksReader } from './tasks.reader';

@Module({
  imports: [ProjectsModule, WeekGoalsModule],
  controllers: [TasksController, historyController('task', 'v1/week-goal-tasks')],
  providers: [
    TaskKind,
    TaskRestorer,
    TasksReader,
    TaskCreator,
    TaskUpdater,
    TaskBulkUpdater,
    TaskRemover,
    TaskDeliverables,
  ],
  exports: [TaskRestorer, TasksReader, TaskCreator, TaskUpdater, TaskBulkUpdater, TaskRemover],
})
export class TasksModule {}
