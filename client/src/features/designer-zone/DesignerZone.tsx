import type { ReactNode } from 'react';
import { weekOf } from '@contract/dates';
import { isRunning } from '@contract/recurrence';
import { projectOptionsQuery, workedProjectsQuery } from '@/features/projects/queries';
import { allLoaded, useLive } from '@/lib/live/hooks';
import { useStudio } from '@/lib/studio';
import { useUrlState } from '@/lib/url-state';
import { PageBody, PageHeader } from '@/ui/Page';
import { Loaded, Skeleton } from '@/ui/States';
import { DesignBoard } from './DesignBoard';
import { DesignerLoads } from './DesignerLoads';
import { designersQuery } from './queries';
import './DesignerZone.css';

export function DesignerZone(): ReactNode {
  const url = useUrlState();
  const { today, settings } = useStudio();
  const week = weekOf(today);
  const loaded = allLoaded({
    designers: useLive(designersQuery(today)),
    projects: useLive(projectOptionsQuery),
    ownProjects: useLive(workedProjectsQuery()),
  });
  return (
    <>
      <PageHeader title="Designer Zone" badges={<span className="time muted">{week.label}</span>} />
      <Loaded
        from={loaded}
        skeleton={
          <PageBody>
            <Skeleton />
          </PageBody>
        }
      >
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
    </>
  );
}
