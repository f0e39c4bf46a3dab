import { Module } from '@nestjs/common';
import { BudgetsModule } from '../budgets/budgets.module';
import { OverviewController } from './overview.controller';
import { OverviewReader } from './overview.reader';

@Module({
  imports: [BudgetsModule],
  controllers: [OverviewController],
  providers: [OverviewReader],
})
export class OverviewModule {}
