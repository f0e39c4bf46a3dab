import { getDefaultStore, useAtomValue } from 'jotai';
import type { ReactNode } from 'react';
import { Redirect, Route, Switch } from 'wouter';
import { SignInPage, VISITOR_ROUTES } from '@/features/auth/visitor-routes';
import { lazy, usePreload } from '@/lib/lazy';
import { paths } from '@/lib/paths';
import { tokenAtom } from '@/lib/session';
import { Toasts } from '@/ui/Toasts';
import { CrashBoundary } from './CrashBoundary';

const SignedIn = lazy(() => import('./SignedIn'));

/** About as long as it takes to start typing a password. */
const APP_PRELOAD_DELAY_MS = 1500;

/** Loads the code that the address needs, so that the first render is the whole page. */
export async function loadFirstPage(): Promise<void> {
  await (getDefaultStore().get(tokenAtom) ? SignedIn : SignInPage).preload();
}

function MembersOnly(): ReactNode {
  const token = useAtomValue(tokenAtom);
  if (token) return <SignedIn key={token} token={token} />;
  const here = location.pathname + location.search;
  return (
    <Redirect
      replace
      to={here === '/' ? paths.signIn : `${paths.signIn}?next=${encodeURIComponent(here)}`}
    />
  );
}

export function App(): ReactNode {
  usePreload([SignedIn, SignInPage], APP_PRELOAD_DELAY_MS);
  return (
    <CrashBoundary>
      <Switch>
        {VISITOR_ROUTES.map(({ path, Screen }) => (
          <Route key={path} path={path}>
            <Screen />
          </Route>
        ))}
        <Route component={MembersOnly} />
      </Switch>
      <Toasts />
    </CrashBoundary>
  );
}
