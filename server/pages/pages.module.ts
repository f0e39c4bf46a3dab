import { Module } from '@nestjs/common';
import { MembersModule } from '../people/members/members.module';
import { SettingsModule } from '../people/settings/settings.module';
import { TribesModule } from '../people/tribes/tribes.module';
import { ClosedWeeksModule } from '../planning/closed-weeks/closed-weeks.module';
import { TimersModule } from '../planning/timers/timers.module';
import { ProjectsModule } from '../work/projects/projects.module';
import { TasksModule } from '../work/tasks/tasks.module';
import { WeekGoalsModule } from '../work/week-goals/week-goals.module';
import { BoardReader } from './board.reader';
import { PagesController } from './pages.controller';
import { ShellReader } from './shell.reader';
import { RelationsModule } from '../work/relations/relations.module';
import { ViewsModule } from '../work/views/views.module';
import { TagsModule } from '../work/tags/tags.module';

@Module({
  imports: [
    ClosedWeeksModule,
    MembersModule,
    ProjectsModule,
    RelationsModule,
    SettingsModule,
    ViewsModule,
    TagsModule,
    TasksModule,
    TimersModule,
    TribesModule,
    WeekGoalsModule,
  ],
  controllers: [PagesController],
  providers: [BoardReader, ShellReader],
})
export class PagesModule {}
