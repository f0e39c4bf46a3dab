import { type ReactNode, useEffect, useState } from 'react';
import { useRouter } from 'wouter';
import { startPreloading } from '@/lib/lazy';
import { useLiveCache } from '@/lib/live/hooks';
import { LiveProvider } from '@/lib/live/LiveProvider';
import { RegistryContext } from '@/lib/registry/registry';
import { Confirmation } from '@/ui/Confirmation';
import { REGISTRY, routeAt } from './features';
import { shellPreload } from './queries';
import { Screens } from './Screens';
import { Shell } from './Shell';
import { StudioProvider } from './StudioProvider';

/** After this, what is there is shown. */
const LONGEST_WAIT_MS = 1000;

/** Waits for the first page's data and code, so that it is laid out once and not in stages. */
function FirstPage(): ReactNode {
  const cache = useLiveCache();
  const { parser } = useRouter();
  const [isReady, setIsReady] = useState(false);
  useEffect(() => {
    const route = routeAt(parser, location.pathname);
    const steps = [
      cache.preload(shellPreload),
      route?.Screen.preload(),
      route?.prepare?.(cache),
    ].flatMap((step) => step ?? []);
    const patience = new Promise((resolve) => setTimeout(resolve, LONGEST_WAIT_MS));
    void Promise.race([Promise.allSettled(steps), patience]).then(() => {
      setIsReady(true);
      startPreloading();
    });
  }, [cache, parser]);

  if (!isReady) return null;
  return (
    <StudioProvider>
      <RegistryContext value={REGISTRY}>
        <Shell>
          <Screens />
        </Shell>
      </RegistryContext>
    </StudioProvider>
  );
}

export default function SignedIn({ token }: { token: string }): ReactNode {
  return (
    <LiveProvider token={token}>
      <FirstPage />
      <Confirmation />
    </LiveProvider>
  );
}
