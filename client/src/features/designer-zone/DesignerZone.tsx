import type { ReactNode } from 'react';
import { weekOf } from '@contract/dates';
import { t } from '@contract/message-text';
import { isRunning, RUNNING_PROJECT_STATUSES } from '@contract/recurrence';
import { ExportMenu } from '@/features/imports/TransferMenu';
import { taskExport } from '@/features/imports/work-exports';
import { projectOptionsQuery, workedProjectsQuery } from '@/features/projects/queries';
import { PageDrawers } from '@/features/records/PageDrawers';
import { allLoaded, useLive } from '@/lib/live/hooks';
import { useStudio } from '@/lib/studio';
import { useUrlState } from '@/lib/url-state';
import { PageHeader, PageSkeleton } from '@/ui/Page';
import { Loaded } from '@/ui/States';
import { DesignBoard } from './DesignBoard';
import { DesignerLoads } from './DesignerLoads';
import { designersQuery } from './queries';
import './DesignerZone.css';

export default function DesignerZone(): ReactNode {
  const url = useUrlState();
  const { today, settings } = useStudio();
  const week = weekOf(today);
  const loaded = allLoaded({
    designers: useLive(designersQuery(today)),
    projects: useLive(projectOptionsQuery),
    ownProjects: useLive(workedProjectsQuery()),
  });
  const exported = taskExport(
    {
      is_design: true,
      member_ids: url.ids('designer'),
      open_since: week.id,
      project_statuses: RUNNING_PROJECT_STATUSES,
    },
    { field: 'deadline', direction: 'ASC' },
  );
  return (
    <>
      <PageHeader
        title={t('Designer Zone')}
        badges={<span className="time muted">{week.label}</span>}
        aside={<ExportMenu exports={{ tasks: exported }} />}
      />
      <Loaded from={loaded} skeleton={<PageSkeleton />}>
        {({ designers, projects, ownProjects }) => {
          const designerIds = designers.data.map(({ id }) => id);
          const zone = {
            week: week.id,
            timeZone: settings.time_zone,
            designerIds,
            runningProjectIds: projects.data
              .filter(isRunning)
              .map(({ id }) => id)
              .sort(),
            memberId: url.choice('designer', designerIds),
          };
          return (
            <>
              <DesignerLoads
                plans={designers.data}
                chosenId={zone.memberId}
                onChoose={(designer) => url.set({ designer })}
              />
              <DesignBoard zone={zone} projects={projects.data} ownProjects={ownProjects.data} />
            </>
          );
        }}
      </Loaded>
      <PageDrawers />
    </>
  );
}
