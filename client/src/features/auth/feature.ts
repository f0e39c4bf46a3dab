import { anyoneSignedIn } from '@contract/people';
import { lazyAndPreloaded } from '@/lib/lazy';
import { paths } from '@/lib/paths';
import type { Feature } from '@/lib/registry/feature';

export const feature: Feature = {
  routes: [
    {
      path: paths.changePassword,
      isFor: anyoneSignedIn,
      Screen: lazyAndPreloaded(() => import('./ChangePasswordPage')),
    },
  ],
};
