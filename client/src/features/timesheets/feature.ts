import { Timer } from 'lucide-react';
import { t } from '@contract/message-text';
import { TIMESHEET_PATH, timesheetReviewPath } from '@contract/pages';
import { isStaff, worksHere } from '@contract/people';
import { lazy, lazyAndPreloaded } from '@/lib/lazy';
import type { Feature } from '@/lib/registry/feature';
import { TimerSlot } from './TimerSlot';

export const feature: Feature = {
  routes: [
    { path: TIMESHEET_PATH, isFor: worksHere, Screen: lazy(() => import('./TimesheetPage')) },
    {
      path: timesheetReviewPath(':openId?'),
      isFor: isStaff,
      Screen: lazy(() => import('./ReviewPage')),
    },
  ],
  menu: () => [
    { section: 'Main', order: 25, label: t('Timesheet'), icon: Timer, path: TIMESHEET_PATH },
  ],
  slots: {
    'header-tools': { order: 10, isFor: worksHere, Component: TimerSlot },
    'workspace-requests': {
      order: 10,
      Component: lazyAndPreloaded(() => import('./WorkspacePanels')),
    },
    'work-drawer': {
      order: 10,
      isFor: worksHere,
      Component: lazyAndPreloaded(() => import('./RecordHours')),
    },
  },
};
