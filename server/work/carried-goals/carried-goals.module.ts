import { Module } from '@nestjs/common';
import { BlockersModule } from '../blockers/blockers.module';
import { WeekGoalsModule } from '../week-goals/week-goals.module';
import { CarryGoal } from './carry-goal';

@Module({
  imports: [WeekGoalsModule, BlockersModule],
  providers: [CarryGoal],
  exports: [CarryGoal],
})
export class CarriedGoalsModule {}
