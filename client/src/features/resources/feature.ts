import { CalendarRange } from 'lucide-react';
import { t } from '@contract/message-text';
import { isStaff, worksHere } from '@contract/people';
import { RESOURCE_PATHS } from '@contract/pages';
import { lazy } from '@/lib/lazy';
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
    { path: RESOURCE_PATHS.timeline, isFor: isStaff, Screen: lazy(() => import('./TimelinePage')) },
  ],
  menu: () => [
    {
      section: 'Main',
      order: 50,
      label: t('Resources'),
      icon: CalendarRange,
      path: '/resource-management',
      children: [
        { label: t('Teammate'), href: RESOURCE_PATHS.teammates },
        { label: t('Project'), href: RESOURCE_PATHS.projects },
        { label: t('Timeline'), href: RESOURCE_PATHS.timeline },
      ],
    },
  ],
  projectTabs: [
    {
      order: 80,
      value: 'resources',
      label: t('Resources'),
      isFor: worksHere,
      Screen: lazy(() => import('./ProjectResources')),
    },
  ],
};
