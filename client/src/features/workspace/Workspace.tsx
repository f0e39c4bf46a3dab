import { weekOf } from '@contract/dates';
import type { ReactNode } from 'react';
import type { Member } from '@/lib/api/types';
import { useStudio } from '@/lib/studio';
import { Avatar } from '@/ui/Avatar';
import { Chip } from '@/ui/Chip';
import { PageBody, PageHeader } from '@/ui/Page';
import { Agenda } from './Agenda';
import { GoalsPanel, ProjectsPanel } from './WeekPanels';
import './Workspace.css';

/** One member's week across projects, within what the viewer may see. */
export function Workspace({ member }: { member: Member }): ReactNode {
  const { me, today } = useStudio();
  const week = weekOf(today);
  const isMine = member.id === me.id;
  return (
    <>
      <PageHeader
        title={isMine ? 'My Workspace' : member.name}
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
      />
      <PageBody>
        <div className="workspace">
          <Agenda member={member} />
          <div className="stack">
            <GoalsPanel memberId={member.id} week={week.id} />
            <ProjectsPanel memberId={member.id} week={week.id} />
          </div>
        </div>
      </PageBody>
    </>
  );
}
