import { useAtomValue } from 'jotai';
import { type ReactNode, Suspense } from 'react';
import { Redirect, Route, Switch } from 'wouter';
import { LiveProvider } from '@/lib/live/LiveProvider';
import { paths } from '@/lib/paths';
import { RegistryContext } from '@/lib/registry/registry';
import { tokenAtom } from '@/lib/session';
import { Confirmation } from '@/ui/Confirmation';
import { Toasts } from '@/ui/Toasts';
import { CrashBoundary } from './CrashBoundary';
import { REGISTRY } from './features';
import { Screens } from './Screens';
import { Shell } from './Shell';
import { StudioProvider } from './StudioProvider';

const VISITOR_ROUTES = REGISTRY.routes.filter(({ isFor }) => isFor === 'visitors');

function SignedIn(): ReactNode {
  const token = useAtomValue(tokenAtom);
  if (!token) {
    const here = location.pathname + location.search;
    return (
      <Redirect
        replace
        to={here === '/' ? paths.signIn : `${paths.signIn}?next=${encodeURIComponent(here)}`}
      />
    );
  }
  return (
    <LiveProvider key={token} token={token}>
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

export function App(): ReactNode {
  return (
    <CrashBoundary>
      <Suspense>
        <Switch>
          {VISITOR_ROUTES.map(({ path, Screen }) => (
            <Route key={path} path={path}>
              <Screen id="" />
            </Route>
          ))}
          <Route component={SignedIn} />
        </Switch>
      </Suspense>
      <Toasts />
    </CrashBoundary>
  );
}
