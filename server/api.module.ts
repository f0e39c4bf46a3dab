import { type DynamicModule, Module } from '@nestjs/common';
import { APP_FILTER, APP_GUARD, APP_INTERCEPTOR, APP_PIPE } from '@nestjs/core';
import { ScheduleModule } from '@nestjs/schedule';
import { ActivityRoutesModule } from './collaboration/activity/activity-routes.module';
import { CalendarModule } from './collaboration/calendar/calendar.module';
import { CommentsModule } from './collaboration/comments/comments.module';
import { ConversionsModule } from './collaboration/conversions/conversions.module';
import { DiscordModule } from './collaboration/discord/discord.module';
import { FilesModule } from './collaboration/files/files.module';
import { MailRoutesModule } from './collaboration/mail/mail-routes.module';
import { NotificationsModule } from './collaboration/notifications/notifications.module';
import { OutboundModule } from './collaboration/outbound/outbound.module';
import { SearchModule } from './collaboration/search/search.module';
import { TrashModule } from './collaboration/trash/trash.module';
import { ApiTokensModule } from './people/api-tokens/api-tokens.module';
import { AuthModule } from './people/auth/auth.module';
import { MemberRoutesModule } from './people/members/member-routes.module';
import { RolesModule } from './people/roles/roles.module';
import { SettingsModule } from './people/settings/settings.module';
import { TeamsModule } from './people/teams/teams.module';
import { TribesModule } from './people/tribes/tribes.module';
import { BonusModule } from './performance/bonus/bonus.module';
import { ConfirmationsModule } from './performance/confirmations/confirmations.module';
import { FeedbackModule } from './performance/feedback/feedback.module';
import { ManagementGoalsModule } from './performance/goals/goals.module';
import { KpisModule } from './performance/kpis/kpis.module';
import { PointsModule } from './performance/points/points.module';
import { ReportsModule } from './performance/reports/reports.module';
import { AllocationsModule } from './planning/allocations/allocations.module';
import { BudgetsModule } from './planning/budgets/budgets.module';
import { ClientReportsModule } from './planning/client-reports/client-reports.module';
import { ClosedWeeksModule } from './planning/closed-weeks/closed-weeks.module';
import { AccessGuard } from './platform/access/access.guard';
import type { Config } from './platform/config/config';
import { HealthModule } from './platform/health/health.module';
import { ErrorFilter } from './platform/http/error.filter';
import { InputPipe } from './platform/http/input.pipe';
import { LongAnswersInterceptor } from './platform/http/long-answers.interceptor';
import { PlatformModule } from './platform/platform.module';
import { RealtimeModule } from './platform/realtime/realtime.module';
import { TablesModule } from './platform/tables/tables.module';
import { AllowancesModule } from './time-off/allowances/allowances.module';
import { DatedChangesModule } from './time-off/dated-changes/dated-changes.module';
import { LeaveModule } from './time-off/leave/leave.module';
import { HolidaysModule } from './time-off/holidays/holidays.module';
import { PaymentsModule } from './finance/payment-requests/payments.module';
import { PayrollModule } from './time-off/payroll/payroll.module';
import { TimeRequestsModule } from './time-off/time-requests/time-requests.module';
import { BlockersModule } from './work/blockers/blockers.module';
import { BugsModule } from './work/bugs/bugs.module';
import { DeliverablesModule } from './work/deliverables/deliverables.module';
import { DocumentsModule } from './work/documents/documents.module';
import { WorkExportsModule } from './work/exports/work-exports.module';
import { FeaturesModule } from './work/features/features.module';
import { GoalTasksModule } from './work/goal-tasks/goal-tasks.module';
import { WorkHandOverModule } from './work/hand-over/work-hand-over.module';
import { HistoryModule } from './work/history/history.module';
import { WorkImportsModule } from './work/imports/work-imports.module';
import { MilestonesModule } from './work/milestones/milestones.module';
import { ProcessesModule } from './work/processes/processes.module';
import { ProjectRoutesModule } from './work/projects/project-routes.module';
import { ProjectsModule } from './work/projects/projects.module';
import { RecordsModule } from './work/records/records.module';
import { ReleasesModule } from './work/releases/releases.module';
import { TasksModule } from './work/tasks/tasks.module';
import { WeekGoalsModule } from './work/week-goals/week-goals.module';
import { WeeksModule } from './work/weeks/weeks.module';
import { WorkspaceModule } from './work/workspace/workspace.module';

@Module({
  imports: [
    ScheduleModule.forRoot(),
    TablesModule.authorisedBy(AuthModule),
    // Routes match in this order: `projects/workspace` before `projects/:id`, and likewise for
    // `members/get-members`, `members/change-password`, `bugs/export` and `time-requests/summary`.
    WorkspaceModule,
    AllocationsModule,
    BudgetsModule,
    ClientReportsModule,
    ProjectRoutesModule,
    AuthModule,
    ApiTokensModule,
    MemberRoutesModule,
    RolesModule,
    TeamsModule,
    TribesModule,
    SettingsModule,
    WeeksModule,
    WeekGoalsModule,
    WorkExportsModule,
    WorkImportsModule,
    TasksModule,
    GoalTasksModule,
    MilestonesModule,
    FeaturesModule,
    BugsModule,
    BlockersModule,
    DeliverablesModule,
    ReleasesModule,
    DocumentsModule,
    RecordsModule,
    HistoryModule,
    ProcessesModule,
    KpisModule,
    ManagementGoalsModule,
    WorkHandOverModule,
    DatedChangesModule,
    PayrollModule,
    LeaveModule,
    TimeRequestsModule,
    HolidaysModule,
    AllowancesModule,
    PaymentsModule,
    ClosedWeeksModule,
    ReportsModule,
    PointsModule,
    ConfirmationsModule,
    BonusModule,
    FeedbackModule,
    FilesModule,
    CommentsModule,
    ConversionsModule,
    NotificationsModule,
    SearchModule,
    TrashModule,
    ActivityRoutesModule,
    MailRoutesModule,
    OutboundModule,
    CalendarModule,
    DiscordModule,
    HealthModule.watching(RealtimeModule.authorisedBy(AuthModule, ProjectsModule, RecordsModule)),
  ],
  providers: [
    { provide: APP_GUARD, useClass: AccessGuard },
    { provide: APP_PIPE, useClass: InputPipe },
    { provide: APP_INTERCEPTOR, useClass: LongAnswersInterceptor },
    { provide: APP_FILTER, useClass: ErrorFilter },
  ],
})
export class ApiModule {
  static forRoot(config: Config): DynamicModule {
    return { module: ApiModule, imports: [PlatformModule.forRoot(config)] };
  }
}
