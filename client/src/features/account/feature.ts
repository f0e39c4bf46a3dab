import { anyoneSignedIn } from '@contract/people';
import { lazy } from '@/lib/lazy';
import { paths } from '@/lib/paths';
import type { Feature } from '@/lib/registry/feature';

export const feature: Feature = {
  routes: [
    { path: paths.settings, isFor: anyoneSignedIn, Screen: lazy(() => import('./SettingsPage')) },
  ],
};
