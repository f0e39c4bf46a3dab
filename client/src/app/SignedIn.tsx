import { type ReactNode, useEffect } from 'react';
import { useRouter } from 'wouter';
import { startPreloading, usePreload } from '@/lib/lazy';
import { LiveProvider } from '@/lib/live/LiveProvider';
import { RegistryContext } from '@/lib/registry/registry';
import { Confirmation } from '@/ui/Confirmation';
import { REGISTRY, screenAt } from './features';
import { Screens } from './Screens';
import { Shell } from './Shell';
import { StudioProvider } from './StudioProvider';

export default function SignedIn({ token }: { token: string }): ReactNode {
  usePreload([screenAt(useRouter().parser, location.pathname)], 0);
  useEffect(startPreloading, []);
  return (
    <LiveProvider token={token}>
      <StudioProvider>
        <RegistryContext value={REGISTRY}>
          <Shell>
            <Screens />
          </Shell>
        </RegistryContext>
      </StudioProvider>
      <Confirmation />
    </LiveProvider>
  );
}
