import { Module } from '@nestjs/common';
import { BillingModule } from './finance/billing/billing.module';
import { CostRatesModule } from './finance/cost-rates/cost-rates.module';
import { MarginsModule } from './finance/margins/margins.module';
import { PaymentsModule } from './finance/payment-requests/payments.module';
import { StatementsModule } from './finance/statements/statements.module';
import { CalendarFeedsModule } from './integrations/calendar-feeds/calendar-feeds.module';
import { DiscordModule } from './integrations/discord/discord.module';
import { MailModule } from './integrations/mail/mail.module';
import { OutboundModule } from './integrations/outbound/outbound.module';
import { ApiTokensModule } from './people/api-tokens/api-tokens.module';
import { AuthModule } from './people/auth/auth.module';
import { MemberImportModule } from './people/member-import/member-import.module';
import { MembersModule } from './people/members/members.module';
import { OffboardingModule } from './people/offboarding/offboarding.module';
import { RolesModule } from './people/roles/roles.module';
import { SettingsModule } from './people/settings/settings.module';
import { TeamsModule } from './people/teams/teams.module';
import { TribesModule } from './people/tribes/tribes.module';
import { BonusModule } from './performance/bonus/bonus.module';
import { ConfirmationsModule } from './performance/confirmations/confirmations.module';
import { FeedbackModule } from './performance/feedback/feedback.module';
import { KpisModule } from './performance/kpis/kpis.module';
import { ManagementGoalsModule } from './performance/management-goals/goals.module';
import { PointsModule } from './performance/points/points.module';
import { ReportsModule } from './performance/reports/reports.module';
import { AllocationImportsModule } from './planning/allocation-imports/allocation-imports.module';
import { AllocationsModule } from './planning/allocations/allocations.module';
import { BudgetsModule } from './planning/budgets/budgets.module';
import { ClientReportsModule } from './planning/client-reports/client-reports.module';
import { ClosedWeeksModule } from './planning/closed-weeks/closed-weeks.module';
import { CreditsModule } from './planning/credits/credits.module';
import { OverviewModule } from './planning/overview/overview.module';
import { OwnWeekModule } from './planning/own-week/own-week.module';
import { TimeEntriesModule } from './planning/time-entries/time-entries.module';
import { TimelineModule } from './planning/timeline/timeline.module';
import { TimersModule } from './planning/timers/timers.module';
import { TimesheetsModule } from './planning/timesheets/timesheets.module';
import { ImportsModule } from './platform/imports/imports.module';
import { SpreadsheetsModule } from './platform/spreadsheets/spreadsheets.module';
import { RecordsModule } from './records/records.module';
import { AllowancesModule } from './time-off/allowances/allowances.module';
import { DatedChangesModule } from './time-off/dated-changes/dated-changes.module';
import { HolidaysModule } from './time-off/holidays/holidays.module';
import { LeaveBalancesModule } from './time-off/leave-balances/leave-balances.module';
import { LeaveImportsModule } from './time-off/leave-imports/leave-imports.module';
import { PayrollModule } from './time-off/payroll/payroll.module';
import { TimeRequestsModule } from './time-off/time-requests/time-requests.module';
import { BlockersModule } from './work/blockers/blockers.module';
import { BugsModule } from './work/bugs/bugs.module';
import { ConversionsModule } from './work/conversions/conversions.module';
import { DeliverablesModule } from './work/deliverables/deliverables.module';
import { DocumentsModule } from './work/documents/documents.module';
import { WorkExportsModule } from './work/exports/work-exports.module';
import { FeaturesModule } from './work/features/features.module';
import { GoalTasksModule } from './work/goal-tasks/goal-tasks.module';
import { WorkHandOverModule } from './work/hand-over/work-hand-over.module';
import { WorkImportsModule } from './work/imports/work-imports.module';
import { MilestonesModule } from './work/milestones/milestones.module';
import { ProcessesModule } from './work/processes/processes.module';
import { ProjectMovesModule } from './work/project-moves/project-moves.module';
import { ProjectsModule } from './work/projects/projects.module';
import { RelationsModule } from './work/relations/relations.module';
import { ReleaseItemsModule } from './work/release-items/release-items.module';
import { ReleasesModule } from './work/releases/releases.module';
import { RemindersModule } from './work/reminders/reminders.module';
import { RepeatsModule } from './work/repeats/repeats.module';
import { TagsModule } from './work/tags/tags.module';
import { TasksModule } from './work/tasks/tasks.module';
import { ViewsModule } from './work/views/views.module';
import { WeekGoalsModule } from './work/week-goals/week-goals.module';
import { WeeksModule } from './work/weeks/weeks.module';
import { WorkItemsModule } from './work/work-items/work-items.module';
import { WorkspaceModule } from './work/workspace/workspace.module';

/** Every domain, for the API and the workers alike. Their order does not matter. */
@Module({
  imports: [
    RecordsModule.basedOn(ProjectsModule, MembersModule),
    SpreadsheetsModule.authorisedBy(AuthModule),
    ImportsModule,
    AllocationsModule,
    AllocationImportsModule,
    AllowancesModule,
    LeaveImportsModule,
    ApiTokensModule,
    AuthModule,
    BlockersModule,
    BonusModule,
    BudgetsModule,
    BugsModule,
    CalendarFeedsModule,
    ClientReportsModule,
    ClosedWeeksModule,
    ConfirmationsModule,
    ConversionsModule,
    DatedChangesModule,
    DeliverablesModule,
    DiscordModule,
    DocumentsModule,
    FeaturesModule,
    FeedbackModule,
    GoalTasksModule,
    HolidaysModule,
    KpisModule,
    LeaveBalancesModule,
    MailModule,
    ManagementGoalsModule,
    MemberImportModule,
    MilestonesModule,
    OffboardingModule,
    OutboundModule,
    OverviewModule,
    CreditsModule,
    TimelineModule,
    TimesheetsModule,
    TimeEntriesModule,
    TimersModule,
    OwnWeekModule,
    PaymentsModule,
    CostRatesModule,
    BillingModule,
    StatementsModule,
    MarginsModule,
    PayrollModule,
    PointsModule,
    ProcessesModule,
    ProjectMovesModule,
    ProjectsModule,
    RelationsModule,
    ReleasesModule,
    ReleaseItemsModule,
    RemindersModule,
    RepeatsModule,
    ReportsModule,
    RolesModule,
    SettingsModule,
    TagsModule,
    TasksModule,
    TeamsModule,
    TimeRequestsModule,
    TribesModule,
    ViewsModule,
    WeekGoalsModule,
    WeeksModule,
    WorkExportsModule,
    WorkHandOverModule,
    WorkImportsModule,
    WorkItemsModule,
    WorkspaceModule,
  ],
})
export class DomainsModule {}
