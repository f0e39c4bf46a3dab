import { House } from 'lucide-react';
import { t } from '@contract/message-text';
import { worksHere } from '@contract/people';
import { lazyAndPreloaded } from '@/lib/lazy';
import { paths } from '@/lib/paths';
import type { Feature } from '@/lib/registry/feature';

const Workspace = lazyAndPreloaded(() => import('./Workspace'));

export const feature: Feature = {
  routes: [
    { path: `${paths.workspace}/*?`, isFor: worksHere, Screen: Workspace },
    { path: `${paths.member(':id')}/*?`, isFor: worksHere, Screen: Workspace },
  ],
  menu: () => [
    { section: 'Main', order: 10, label: t('My Workspace'), icon: House, path: paths.workspace },
  ],
};
