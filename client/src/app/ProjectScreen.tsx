import { type ReactNode, Suspense } from 'react';

import { Board } from '@/features/board/Board';
import { useProject } from '@/features/projects/project-context';
import { ProjectHeader } from '@/features/projects/ProjectHeader';
import { ProjectProvider } from '@/features/projects/ProjectProvider';

import { lazyAndPreloaded } from '@/lib/lazy';
import { useUrlState } from '@/lib/url-state';
import { Tabs } from '@/ui/Tabs';

const Information = lazyAndPreloaded(() => import('@/features/projects/Information'));
const WorkDrawers = lazyAndPreloaded(() => import('@/features/board/WorkDrawers'));

function ProjectTabs(): ReactNode {
  const { project } = useProject();
  const url = useUrlState();
  const workTab =
    project.management_type === 'GOAL'
      ? { value: 'goals', label: 'Goals' }
      : { value: 'tasks', label: 'Tasks' };
  const tabs = [workTab, { value: 'information', label: 'Information' }];
  const tab =
    url.choice(
      't',
      tabs.map(({ value }) => value),
    ) ?? workTab.value;

  return (
    <>
      <ProjectHeader
        tabs={<Tabs label="Project" tabs={tabs} value={tab} onChange={(t) => url.set({ t })} />}
      />
      <Suspense>{tab === 'information' ? <Information /> : <Board />}</Suspense>
      <Suspense>
        <WorkDrawers />
      </Suspense>
    </>
  );
}

/** Puts the features that live inside a project together. */
export default function ProjectScreen({ id }: { id: string }): ReactNode {
  return (
    <ProjectProvider id={id.toLowerCase()}>
      <ProjectTabs />
    </ProjectProvider>
  );
}
