import { Monitor, Smartphone } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { t } from '@contract/message-text';
import { SESSION_DAYS } from '@contract/people';
import type { Schemas } from '@/lib/api/types';
import { useApi, useLive } from '@/lib/live/hooks';
import { paths } from '@/lib/paths';
import { tJsx } from '@/lib/t-jsx';
import { toast } from '@/lib/toasts';
import { Button } from '@/ui/Button';
import { Chip } from '@/ui/Chip';
import { Loaded, Skeleton } from '@/ui/States';
import { Instant, TimeAgo } from '@/ui/Time';
import { sessionsQuery } from './queries';

function SessionRow({ session }: { session: Schemas['OpenSession'] }): ReactNode {
  const api = useApi();
  const { id, device, is_current } = session;
  const Icon = /iPhone|iPad|Android/.test(device) ? Smartphone : Monitor;

  const end = async (): Promise<void> => {
    await api.delete('/v1/sessions/{id}', { id });
    toast(t('{device} has been signed out.', { device }));
  };

  return (
    <li className="account-row row">
      <Icon aria-hidden className="muted" />
      <div className="account-row-text">
        {device}
        <span className="muted small">
          {tJsx('Signed in {time}', { time: <Instant of={session.created_at} /> })}
        </span>
        {!is_current && (
          <span className="muted small">
            {tJsx('Last used: {time}', { time: <TimeAgo instant={session.last_used_at} /> })}
          </span>
        )}
      </div>
      {is_current ? (
        <Chip tone="success">{t('This device')}</Chip>
      ) : (
        <Button aria-label={t('Sign out {device}', { device })} action={end}>
          {t('Sign out')}
        </Button>
      )}
    </li>
  );
}

export function Sessions(): ReactNode {
  const api = useApi();
  const sessions = useLive(sessionsQuery);

  const endOthers = async (): Promise<void> => {
    await api.delete('/v1/sessions/others');
    toast(t('You are signed out everywhere else.'));
  };

  return (
    <section className="panel" aria-label={t('Sessions')}>
      <div className="row row-wrap">
        <div>
          <h2>{t('Sessions')}</h2>
          <p className="muted">
            {tJsx(
              'Each lasts {days} days. If one is not yours, <link>change your password</link>.',
              {
                days: SESSION_DAYS,
                link: (text) => (
                  <Link href={paths.changePassword} className="text-link">
                    {text}
                  </Link>
                ),
              },
            )}
          </p>
        </div>
        {(sessions.data?.total ?? 0) > 1 && (
          <Button className="push-right" action={endOthers}>
            {t('Sign out all others')}
          </Button>
        )}
      </div>
      <Loaded from={sessions} skeleton={<Skeleton rows={2} height={48} />}>
        {({ data }) => (
          <ul className="account-rows">
            {data.map((session) => (
              <SessionRow key={session.id} session={session} />
            ))}
          </ul>
        )}
      </Loaded>
    </section>
  );
}
