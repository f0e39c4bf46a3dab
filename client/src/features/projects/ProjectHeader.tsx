import { isClient } from '@contract/people';
import { canWorkInProject } from '@contract/projects';
import { ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { t } from '@contract/message-text';
import { paths } from '@/lib/paths';
import { useStudio } from '@/lib/studio';
import { Avatar } from '@/ui/Avatar';
import { Chip } from '@/ui/Chip';
import { PageHeader } from '@/ui/Page';
import { TrashButton } from '../trash/TrashButton';
import { Presence } from './Presence';
import { useProject } from './project-context';
import { PrivateMark, ProjectStatusChip } from './project-labels';
import { PinButton } from '../pins/PinButton';

export function ProjectHeader({ tabs }: { tabs: ReactNode }): ReactNode {
  const { me } = useStudio();
  const { project, canWork } = useProject();
  return (
    <PageHeader
      title={project.name}
      tabs={tabs}
      trail={
        <span className="page-trail row muted wide-only">
          <Link href={paths.tribe(project.tribe?.slug)} className="truncate">
            {project.tribe?.name ?? t('All projects')}
          </Link>
          <ChevronRight aria-hidden />
          {project.logo && <Avatar of={project} isSquare />}
        </span>
      }
      badges={
        <>
          <PinButton id={project.id} />
          <PrivateMark visibility={project.visibility} />
          <ProjectStatusChip status={project.status} />
          {!canWork && !isClient(me) && <Chip>{t('Read-only')}</Chip>}
        </>
      }
      aside={
        <>
          <Presence />
          {canWorkInProject(me, project) && (
            <TrashButton projectId={project.id} isReadOnly={!canWork} />
          )}
        </>
      }
    />
  );
}
