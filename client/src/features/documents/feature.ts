import { FileText } from 'lucide-react';
import { t } from '@contract/message-text';
import { isStaff } from '@contract/people';
import { lazyAndPreloaded } from '@/lib/lazy';
import { paths } from '@/lib/paths';
import type { Feature } from '@/lib/registry/feature';

export const feature: Feature = {
  routes: [
    {
      path: `${paths.documents}/:openId?`,
      isFor: isStaff,
      Screen: lazyAndPreloaded(() => import('./GlobalDocumentsPage')),
    },
  ],
  menu: () => [
    { section: 'Main', order: 60, label: t('Documents'), icon: FileText, path: paths.documents },
  ],
  projectTabs: [
    {
      order: 60,
      value: 'documents',
      label: t('Documents'),
      Screen: lazyAndPreloaded(() => import('./ProjectDocuments')),
    },
  ],
  kinds: {
    document: {
      icon: FileText,
      Drawer: lazyAndPreloaded(() => import('./DocumentDrawer')),
      NewDrawer: lazyAndPreloaded(() => import('./NewDocumentDrawer')),
    },
  },
};
