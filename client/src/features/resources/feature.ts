import { CalendarRange } from 'lucide-react';
import { lazy } from 'react';
import { isStaff, worksHere } from '@contract/people';
import { RESOURCE_PATHS } from '@contract/planning';
import type { Feature } from '@/lib/registry/feature';

export const feature: Feature = {
  routes: [
    {
      path: RESOURCE_PATHS.teammates,
      isFor: isStaff,
      Screen: lazy(() => import('./TeammatesPage')),
    },
    {
      path: RESOURCE_PATHS.projects,
      isFor: isStaff,
      Screen: lazy(() => import('./ProjectPlansPage')),
    },
  ],
  menu: () => [
    {
      section: 'Main',
      order: 50,
      label: 'Resources',
      icon: CalendarRange,
      path: '/resource-management',
      children: [
        { label: 'Teammate', href: RESOURCE_PATHS.teammates },
        { label: 'Project', href: RESOURCE_PATHS.projects },
      ],
    },
  ],
  projectTabs: [
    {
      order: 80,
      value: 'resources',
      label: 'Resources',
      isFor: worksHere,
      Screen: lazy(() => import('./ProjectResources')),
    },
  ],
};
