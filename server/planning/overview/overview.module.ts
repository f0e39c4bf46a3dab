import { Module } from '@nestjs/common';
import { OverviewReader } from './overview.reader';
import { OverviewController } from './overview.controller';
import { BudgetsModule } from '../budgets/budgets.module';

@Module({
  imports: [BudgetsModule],
  controllers: [OverviewController],
  providers: [OverviewReader],
})
export class OverviewModule {}
