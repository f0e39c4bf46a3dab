import { Compass } from 'lucide-react';
import { type ReactNode } from 'react';
import { lazy } from '@/lib/lazy';
import { Link, Redirect, Route, useLocation, useRouter } from 'wouter';
import { t } from '@contract/message-text';
import { isClient } from '@contract/people';
import { paths } from '@/lib/paths';
import { useStudio } from '@/lib/studio';
import { PageSkeleton } from '@/ui/Page';
import { EmptyState } from '@/ui/States';
import { CrashBoundary } from './CrashBoundary';
import { findRoute } from './features';
import { parseCode } from '@contract/record-codes';

const CodePage = lazy(() => import('@/features/records/CodePage'));

function NotFound(): ReactNode {
  return (
    <EmptyState
      isPage
      icon={Compass}
      title={t('Page not found')}
      hint={t('It may have been deleted, or you may not have access to it.')}
    >
      <title>{t('Not found · Weekline')}</title>
      <Link href="/" className="button">
        {t('Back to the start')}
      </Link>
    </EmptyState>
  );
}

export function Screens(): ReactNode {
  const { me } = useStudio();
  const [path] = useLocation();
  const route = findRoute(useRouter().parser, path, me);
  if (path === '/' || path.replace(/\/$/, '') === paths.maintenance)
    return <Redirect replace to={isClient(me) ? paths.tribe() : paths.workspace} />;
  if (!route)
    return parseCode(path.slice(1)) ? (
      <CodePage key={path} code={path.slice(1).toUpperCase()} />
    ) : (
      <NotFound />
    );
  return (
    <CrashBoundary resetKey={path}>
      <Route<{ id?: string; openId?: string }> path={route.path}>
        {({ id = '', openId }) => (
          <route.Screen
            key={id}
            id={id.toLowerCase()}
            openId={openId}
            fallback={<PageSkeleton />}
          />
        )}
      </Route>
    </CrashBoundary>
  );
}
