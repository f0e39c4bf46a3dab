import { Palette } from 'lucide-react';
import { t } from '@contract/message-text';
import { isStaff } from '@contract/people';
import { lazy } from '@/lib/lazy';
import { paths } from '@/lib/paths';
import type { Feature } from '@/lib/registry/feature';

export const feature: Feature = {
  routes: [
    {
      path: `${paths.designerZone}/*?`,
      isFor: isStaff,
      Screen: lazy(() => import('./DesignerZone')),
    },
  ],
  menu: () => [
    {
      section: 'Main',
      order: 40,
      label: t('Designer Zone'),
      icon: Palette,
      path: paths.designerZone,
    },
  ],
};
