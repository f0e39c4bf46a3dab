import { isRunning } from '@contract/recurrence';
import { type ReactNode } from 'react';
import { lazy } from '@/lib/lazy';
import { Redirect } from 'wouter';
import { weekOf } from '@contract/dates';
import { t } from '@contract/message-text';
import { decidesPayments, isStaff } from '@contract/people';
import { NewDefaultsPrompt } from '@/features/hr/NewDefaultsPrompt';
import { ConfirmationsPanel } from '@/features/confirmations/ConfirmationsPanel';
import { ExportMenu } from '@/features/imports/TransferMenu';
import { bugExport, taskExport } from '@/features/imports/work-exports';
import { KpiOrPageDrawers } from '@/features/kpis/KpiOrPageDrawers';
import { memberQuery } from '@/features/members/queries';
import { FeedbackPrompt } from '@/features/week-review/FeedbackPrompt';
import type { Member } from '@/lib/api/types';
import { useLive } from '@/lib/live/hooks';
import { paths } from '@/lib/paths';
import { Slot } from '@/lib/registry/Slot';
import { useStudio } from '@/lib/studio';
import { Avatar } from '@/ui/Avatar';
import { Chip } from '@/ui/Chip';
import { PageBody, PageHeader } from '@/ui/Page';
import { Loaded } from '@/ui/States';
import { Agenda } from './Agenda';
import { KpisPanel } from './KpisPanel';
import { agendaBugsOf, agendaTasksOf, SOONEST_FIRST } from './queries';
import { ApprovalsPanel, MyRequestsPanel, RequestShortcuts } from './RequestPanels';
import { GoalsPanel, ProjectsPanel } from './WeekPanels';
import './Workspace.css';
import { canManageProject } from '@contract/projects';
import { workedProjectsQuery } from '../projects/queries';

const Overview = lazy(() => import('./Overview'));

/** One member's week across projects, within what the viewer may see. */
function MemberWeek({ member }: { member: Member }): ReactNode {
  const { me, today } = useStudio();
  const week = weekOf(today);
  const isMine = member.id === me.id;
  const worked = useLive(workedProjectsQuery(isMine ? undefined : member.id)).data?.data ?? [];
  const isLead =
    isMine && worked.some((project) => isRunning(project) && canManageProject(me, project));
  return (
    <>
      <PageHeader
        title={isMine ? t('My Workspace') : member.name}
        isName={!isMine}
        trail={!isMine && <Avatar of={member} />}
        badges={
          <>
            {!isMine && member.role && (
              <span className="row wide-only">
                <Chip>{member.role.name}</Chip>
              </span>
            )}
            <span className="time muted">{week.label}</span>
          </>
        }
        aside={
          <ExportMenu
            exports={{
              tasks: taskExport(agendaTasksOf(member.id, today), SOONEST_FIRST),
              bugs: bugExport(agendaBugsOf(member.id), SOONEST_FIRST),
            }}
          />
        }
      />
      <PageBody>
        <div className="workspace one-column">
          {isMine && (
            <div className="workspace-requests stack">
              <RequestShortcuts />
              <NewDefaultsPrompt />
              <FeedbackPrompt />
              {decidesPayments(me) && <ApprovalsPanel />}
              <Slot name="workspace-requests" />
              {isStaff(me) && <ConfirmationsPanel />}
            </div>
          )}
          <div className="workspace-agenda stack">
            <Agenda member={member} isAlone={!isLead} />
            {isLead && <Overview />}
          </div>
          <div className="stack">
            {isStaff(me) && <KpisPanel member={member} />}
            <GoalsPanel memberId={member.id} week={week.id} />
            <ProjectsPanel memberId={member.id} week={week.id} />
            {isMine && <MyRequestsPanel />}
          </div>
        </div>
      </PageBody>
      <KpiOrPageDrawers />
    </>
  );
}

function OtherWorkspace({ id }: { id: string }): ReactNode {
  return (
    <Loaded from={useLive(memberQuery(id))}>
      {(member) =>
        member ? <MemberWeek member={member} /> : <Redirect replace to={paths.notFound} />
      }
    </Loaded>
  );
}

export default function Workspace({ id }: { id: string }): ReactNode {
  const { me } = useStudio();
  return id ? <OtherWorkspace id={id} /> : <MemberWeek member={me} />;
}
