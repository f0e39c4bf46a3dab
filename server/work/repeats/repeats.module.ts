import { Module } from '@nestjs/common';
import { MembersModule } from '../../people/members/members.module';
import { CarriedGoalsModule } from '../carried-goals/carried-goals.module';
import { ProjectsModule } from '../projects/projects.module';
import { TasksModule } from '../tasks/tasks.module';
import { WeekGoalsModule } from '../week-goals/week-goals.module';
import { RepeatSchedule } from './repeat-schedule';

@Module({
  imports: [ProjectsModule, MembersModule, WeekGoalsModule, TasksModule, CarriedGoalsModule],
  providers: [RepeatSchedule],
})
export class RepeatsModule {}
