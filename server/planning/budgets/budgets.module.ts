import { Module } from '@nestjs/common';
import { ProjectsModule } from '../../work/projects/projects.module';
import { BudgetsController } from './budgets.controller';
import { BudgetsReader } from './budgets.reader';
import { BudgetsService } from './budgets.service';

@Module({
  imports: [ProjectsModule],
  controllers: [BudgetsController],
  providers: [BudgetsReader, BudgetsService],
  exports: [BudgetsReader],
})
export class BudgetsModule {}
