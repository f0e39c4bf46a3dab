import { lazy, type ReactNode, Suspense } from 'react';
import { isClient } from '@contract/people';
import { ProjectsPage } from '@/features/projects/ProjectsPage';
import { useStudio } from '@/lib/studio';

const ClientHome = lazy(() => import('@/features/week-review/ClientHome'));

export default function ProjectsScreen(): ReactNode {
  const home = isClient(useStudio().me) && (
    <Suspense>
      <ClientHome />
    </Suspense>
  );
  return <ProjectsPage above={home} />;
}
