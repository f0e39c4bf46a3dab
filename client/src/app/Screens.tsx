import { Compass } from 'lucide-react';
import { type ComponentType, lazy, type ReactNode, Suspense } from 'react';
import { Link, Redirect, Route, Switch, useLocation } from 'wouter';
import { KPIS_PATH } from '@contract/kpis';
import { MANAGEMENT_GOALS_PATH } from '@contract/management-goals';
import { HEALTH_PATH } from '@contract/operations';
import { HR_PATHS } from '@contract/pages';
import {
  decidesTime,
  editsTeams,
  isAdmin,
  isClient,
  isStaff,
  keepsEmployment,
  worksHere,
} from '@contract/people';
import { RESOURCE_PATHS } from '@contract/planning';
import { approvesBonuses, LEADERBOARD_PATH, reportPath } from '@contract/points';
import { PROCESSES_PATH } from '@contract/processes';
import { readsTimeDashboard } from '@contract/time-requests';
import { lazyAndPreloaded } from '@/lib/lazy';
import { CREATE, paths } from '@/lib/paths';
import { useStudio } from '@/lib/studio';
import { PageSkeleton } from '@/ui/Page';
import { EmptyState } from '@/ui/States';
import { CrashBoundary } from './CrashBoundary';

const ProjectsScreen = lazyAndPreloaded(() => import('./ProjectsScreen'));
const ProjectScreen = lazyAndPreloaded(() => import('./ProjectScreen'));
const WorkspaceScreen = lazyAndPreloaded(() => import('./WorkspaceScreen'));
const CalendarScreen = lazyAndPreloaded(() => import('./CalendarScreen'));
const PaymentsPage = lazyAndPreloaded(() => import('@/features/payments/PaymentsPage'));
const ReleasesPage = lazyAndPreloaded(() => import('@/features/releases/ReleasesPage'));
const ReleaseScreen = lazyAndPreloaded(() => import('./ReleaseScreen'));
const GlobalDocumentsPage = lazyAndPreloaded(
  () => import('@/features/documents/GlobalDocumentsPage'),
);
const ProcessesPage = lazy(() => import('@/features/processes/ProcessesPage'));
const TeammatesPage = lazy(() => import('@/features/resources/TeammatesPage'));
const ProjectPlansPage = lazy(() => import('@/features/resources/ProjectPlansPage'));
const ManagementGoalsPage = lazy(() => import('@/features/management-goals/ManagementGoalsPage'));
const KpisPage = lazy(() => import('@/features/kpis/KpisPage'));
const DesignerScreen = lazy(() => import('./DesignerScreen'));
const ReportScreen = lazy(() => import('./ReportScreen'));
const LeaderboardPage = lazy(() => import('@/features/points/LeaderboardPage'));
const MemberPointsPage = lazy(() => import('@/features/points/MemberPointsPage'));
const BonusPage = lazy(() => import('@/features/points/BonusPage'));
const PeoplePage = lazy(() => import('@/features/hr/PeoplePage'));
const BalancesPage = lazy(() => import('@/features/hr/BalancesPage'));
const PayrollPage = lazy(() => import('@/features/payroll/PayrollPage'));
const HolidaysPage = lazy(() => import('@/features/hr/HolidaysPage'));
const PolicyPage = lazy(() => import('@/features/hr/PolicyPage'));
const RolesPage = lazy(() => import('@/features/settings/RolesPage'));
const TribesPage = lazy(() => import('@/features/settings/TribesPage'));
const ActivityPage = lazy(() => import('@/features/activity/ActivityPage'));
const TeamsPage = lazy(() => import('@/features/settings/TeamsPage'));
const StudioSettingsPage = lazy(() => import('@/features/settings/StudioSettingsPage'));
const HealthPage = lazy(() => import('@/features/health/HealthPage'));
const ProfilePage = lazyAndPreloaded(() => import('@/features/members/ProfilePage'));
const MembersPage = lazy(() => import('@/features/members/MembersPage'));
const SettingsPage = lazy(() => import('@/features/account/SettingsPage'));
const ChangePasswordPage = lazyAndPreloaded(() => import('@/features/auth/ChangePasswordPage'));

function NotFound(): ReactNode {
  return (
    <EmptyState
      isPage
      icon={Compass}
      title="Page not found"
      hint="It may have been deleted, or you may not have access to it."
    >
      <title>Not found · Weekline</title>
      <Link href="/" className="button">
        Back to the start
      </Link>
    </EmptyState>
  );
}

/** A list, over which `{path}/{id}` opens a drawer. */
const listRoute = (path: string, Page: ComponentType<{ openId?: string }>): ReactNode => (
  <Route<{ id?: string }> path={`${path}/:id?`}>{({ id }) => <Page openId={id} />}</Route>
);

/** A screen that someone may not use has no route for them: asking its API would sign them out. */
export function Screens(): ReactNode {
  const { me } = useStudio();
  const [path] = useLocation();
  return (
    <CrashBoundary resetKey={path}>
      <Suspense fallback={<PageSkeleton />}>
        <Switch>
          <Route path="/">
            <Redirect replace to={isClient(me) ? paths.tribe() : paths.workspace} />
          </Route>
          {!isClient(me) && (
            <Route path={`${paths.workspace}/*?`}>
              <WorkspaceScreen />
            </Route>
          )}
          {!isClient(me) && (
            <Route<{ id: string }> path={`${paths.member(':id')}/*?`}>
              {({ id }) => <WorkspaceScreen key={id} memberId={id} />}
            </Route>
          )}
          <Route path={paths.profile} component={ProfilePage} />
          <Route
            path={new RegExp(`^${paths.projects}(/${CREATE})?/?$`)}
            component={ProjectsScreen}
          />
          <Route path={`${paths.projects}/:id/*?`}>
            {({ id }) => <ProjectScreen key={id} id={id} />}
          </Route>
          {worksHere(me) && <Route path={paths.releases} component={ReleasesPage} />}
          <Route<{ id: string }> path={`${paths.releases}/:id/*?`}>
            {({ id }) => <ReleaseScreen key={id} id={id.toLowerCase()} />}
          </Route>
          {isStaff(me) && listRoute(paths.documents, GlobalDocumentsPage)}
          {isStaff(me) && listRoute(MANAGEMENT_GOALS_PATH, ManagementGoalsPage)}
          {isStaff(me) && listRoute(KPIS_PATH, KpisPage)}
          {isStaff(me) && listRoute(PROCESSES_PATH, ProcessesPage)}
          {isStaff(me) && <Route path={RESOURCE_PATHS.teammates} component={TeammatesPage} />}
          {isStaff(me) && <Route path={RESOURCE_PATHS.projects} component={ProjectPlansPage} />}
          {isStaff(me) && <Route path={`${paths.designerZone}/*?`} component={DesignerScreen} />}
          {isStaff(me) && (
            <Route<{ id: string }> path={`${reportPath(':id')}/*?`}>
              {({ id }) => <ReportScreen key={id} memberId={id.toLowerCase()} />}
            </Route>
          )}
          {isStaff(me) && listRoute(LEADERBOARD_PATH, LeaderboardPage)}
          {isAdmin(me) && <Route path={paths.memberPoints} component={MemberPointsPage} />}
          {approvesBonuses(me) && <Route path={paths.bonus} component={BonusPage} />}
          {isAdmin(me) && listRoute(paths.members, MembersPage)}
          {isAdmin(me) && listRoute(paths.roles, RolesPage)}
          {isAdmin(me) && listRoute(paths.tribes, TribesPage)}
          {isAdmin(me) && <Route path={paths.activities} component={ActivityPage} />}
          {editsTeams(me) && listRoute(paths.teams, TeamsPage)}
          {isAdmin(me) && <Route path={paths.studioSettings} component={StudioSettingsPage} />}
          {isAdmin(me) && <Route path={HEALTH_PATH} component={HealthPage} />}
          {worksHere(me) && <Route path={paths.calendar} component={CalendarScreen} />}
          {worksHere(me) && listRoute(paths.payments, PaymentsPage)}
          {keepsEmployment(me) && <Route path={HR_PATHS.people} component={PeoplePage} />}
          {decidesTime(me) && <Route path={HR_PATHS.balances} component={BalancesPage} />}
          {readsTimeDashboard(me) && <Route path={HR_PATHS.payroll} component={PayrollPage} />}
          {decidesTime(me) && <Route path={HR_PATHS.holidays} component={HolidaysPage} />}
          {keepsEmployment(me) && <Route path={HR_PATHS.policy} component={PolicyPage} />}
          <Route path={paths.maintenance}>
            <Redirect replace to="/" />
          </Route>
          <Route path={paths.settings} component={SettingsPage} />
          <Route path={paths.changePassword} component={ChangePasswordPage} />
          <Route component={NotFound} />
        </Switch>
      </Suspense>
    </CrashBoundary>
  );
}
