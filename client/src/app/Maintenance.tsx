import { Wrench } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { t } from '@contract/message-text';
import { paths } from '@/lib/paths';
import { useStudio } from '@/lib/studio';
import { Button } from '@/ui/Button';
import { EmptyState } from '@/ui/States';
import { useSignOut } from './use-sign-out';

/** Needs no reload button: the studio query refetches on a settings change and on each `heads`. */
export function MaintenancePage({ title }: { title: string }): ReactNode {
  return (
    <main className="shell">
      <title>{t('Maintenance · Weekline')}</title>
      <EmptyState
        isPage
        icon={Wrench}
        title={title}
        hint={t('This page comes back by itself when it is over. What you were typing is kept.')}
      >
        <Button variant="ghost" onClick={useSignOut()}>
          {t('Sign out')}
        </Button>
      </EmptyState>
    </main>
  );
}

/** Only admins can work during maintenance. This reminds them to turn it off. */
export function MaintenanceBanner(): ReactNode {
  if (!useStudio().settings.maintenance) return null;
  return (
    <p className="shell-banner" data-tone="warning" role="status">
      {t('Maintenance is on: only admins can use Weekline.')}{' '}
      <Link href={paths.studioSettings} className="text-link">
        {t('Studio settings')}
      </Link>
    </p>
  );
}
