import { RefreshCw, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '@contract/message-text';
import { Boundary } from '@/ui/Boundary';
import { Button } from '@/ui/Button';
import { EmptyState } from '@/ui/States';

const preloadErrors = new WeakSet<object>();

// Vite raises this when a screen's code cannot be fetched, and then throws the same error.
window.addEventListener('vite:preloadError', (event) => preloadErrors.add(event.payload));

function crashScreenFor(error: Error): ReactNode {
  const look = preloadErrors.has(error)
    ? {
        icon: RefreshCw,
        title: t('This screen could not be loaded'),
        hint: t('You may be offline, or Weekline has just been updated.'),
      }
    : {
        icon: TriangleAlert,
        title: t('COMPONENT ERROR'),
        hint: error.message || t('Something went wrong!'),
      };
  return (
    <EmptyState isPage {...look}>
      <Button variant="primary" onClick={() => location.reload()}>
        {t('Reload')}
      </Button>
    </EmptyState>
  );
}

export function CrashBoundary(props: { resetKey?: string; children: ReactNode }): ReactNode {
  return <Boundary {...props} fallback={crashScreenFor} />;
}
