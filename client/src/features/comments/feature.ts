import { MessageSquare } from 'lucide-react';
import { t } from '@contract/message-text';
import { lazyAndPreloaded } from '@/lib/lazy';
import type { Feature } from '@/lib/registry/feature';

export const feature: Feature = {
  projectTabs: [
    {
      order: 90,
      value: 'discussion',
      label: t('Discussion'),
      Screen: lazyAndPreloaded(() => import('./Discussion')),
    },
  ],
  kinds: { comment: { icon: MessageSquare } },
};
