import { Workflow } from 'lucide-react';
import { t } from '@contract/message-text';
import { isStaff } from '@contract/people';
import { PROCESSES_PATH, projectProcessesPath } from '@contract/pages';
import { canWorkInProject } from '@contract/projects';
import { lazy } from '@/lib/lazy';
import type { Feature } from '@/lib/registry/feature';

export const feature: Feature = {
  routes: [
    {
      path: `${PROCESSES_PATH}/:openId?`,
      isFor: isStaff,
      Screen: lazy(() => import('./ProcessesPage')),
    },
  ],
  menu: () => [
    {
      section: 'Success Factors',
      order: 30,
      label: t('Working Processes'),
      icon: Workflow,
      path: PROCESSES_PATH,
    },
  ],
  projectTabs: [
    {
      order: 70,
      value: 'processes',
      label: t('Processes'),
      isFor: canWorkInProject,
      drawerPath: (projectId) => `${projectProcessesPath(projectId)}/:id`,
      Screen: lazy(() => import('./ProjectProcesses')),
    },
  ],
};
