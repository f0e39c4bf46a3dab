import { ListChecks, Rocket } from 'lucide-react';
import { t, textsOf } from '@contract/message-text';
import { anyoneSignedIn, isClient, isStaff, worksHere } from '@contract/people';
import { RELEASE_STATUS_LABELS } from '@contract/releases';
import { lazyAndPreloaded } from '@/lib/lazy';
import { paths } from '@/lib/paths';
import type { Feature } from '@/lib/registry/feature';

export const feature: Feature = {
  routes: [
    {
      path: paths.releases,
      isFor: worksHere,
      Screen: lazyAndPreloaded(() => import('./ReleasesPage')),
    },
    {
      path: `${paths.releases}/:id/*?`,
      isFor: anyoneSignedIn,
      Screen: lazyAndPreloaded(() => import('./ReleasePage')),
    },
  ],
  menu: ({ me }) => [
    {
      section: 'Releases',
      order: 10,
      label: t('Releases'),
      icon: Rocket,
      path: paths.releases,
      isHidden: !isStaff(me),
    },
  ],
  projectTabs: [
    {
      order: 40,
      value: 'releases',
      label: t('Releases'),
      badge: (me) => ({ count: 'releases_to_confirm', tone: isClient(me) ? 'brand' : undefined }),
      Screen: lazyAndPreloaded(() => import('./ProjectReleases')),
    },
  ],
  kinds: {
    release: {
      icon: Rocket,
      history: {
        created: t('planned the release'),
        statusLabels: textsOf(RELEASE_STATUS_LABELS),
        describe: ({ action, data }) => {
          if (action === 'release.confirmed') return t('confirmed the release');
          if (action === 'release.sent_back')
            return t('sent the release back: {reason}', { reason: String(data?.reason) });
        },
      },
    },
    'release-item': {
      icon: ListChecks,
      Drawer: lazyAndPreloaded(() => import('./ReleaseItemDrawer')),
      history: { created: t('added the item') },
    },
  },
};
