import { KeyRound, Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { t } from '@contract/message-text';
import type { Schemas } from '@/lib/api/types';
import { useApi, useLive } from '@/lib/live/hooks';
import { tJsx } from '@/lib/t-jsx';
import { toast } from '@/lib/toasts';
import { useClock } from '@/lib/use-clock';
import { Button } from '@/ui/Button';
import { Chip } from '@/ui/Chip';
import { confirm } from '@/ui/Confirmation';
import { Loaded, Skeleton } from '@/ui/States';
import { Instant, TimeAgo } from '@/ui/Time';
import { NewTokenModal } from './NewTokenModal';
import { apiTokensQuery } from './queries';

function TokenRow({ token }: { token: Schemas['ApiToken'] }): ReactNode {
  const api = useApi();
  const { id, name, expires_at, last_used_at } = token;
  const isExpired = useClock((now) => expires_at !== null && new Date(expires_at) <= now);

  const expiry = expires_at && <Instant of={expires_at} />;

  const revoke = async (): Promise<void> => {
    const isSure = await confirm({
      title: t('Revoke this token?'),
      message: t(
        'Whatever uses “{name}” loses its access at once, and any invitation links that it was given end.',
        { name },
      ),
      yes: t('Revoke'),
      no: t('No, keep it'),
      isDanger: true,
    });
    if (!isSure) return;
    await api.delete('/v1/api-tokens/{id}', { id });
    toast(t('{name} has been revoked.', { name }));
  };

  return (
    <li className="account-row row">
      <KeyRound aria-hidden className="muted" />
      <div className="account-row-text">
        <span className="plain-text">{name}</span>
        <span className="muted small">
          {!expiry && t('Does not expire')}
          {expiry &&
            (isExpired
              ? tJsx('Expired {time}', { time: expiry })
              : tJsx('Expires {time}', { time: expiry }))}
        </span>
        <span className="muted small">
          {last_used_at
            ? tJsx('Last used: {time}', { time: <TimeAgo instant={last_used_at} /> })
            : t('Last used: Never')}
        </span>
      </div>
      {isExpired && <Chip tone="warning">{t('Expired')}</Chip>}
      <Button aria-label={t('Revoke {name}', { name })} action={revoke}>
        {t('Revoke')}
      </Button>
    </li>
  );
}

export function ApiTokens(): ReactNode {
  const [isAdding, setIsAdding] = useState(false);
  return (
    <section className="panel" aria-label={t('API tokens')}>
      <div className="row row-wrap">
        <div>
          <h2>{t('API tokens')}</h2>
          <p className="muted">
            {tJsx(
              'A script with one can <link>use the API</link> as you. A new password revokes them all.',
              {
                link: (text) => (
                  <a href="/api-docs" target="_blank" rel="noreferrer" className="text-link">
                    {text}
                  </a>
                ),
              },
            )}
          </p>
        </div>
        <Button icon={Plus} className="push-right" onClick={() => setIsAdding(true)}>
          {t('New token')}
        </Button>
      </div>
      <Loaded from={useLive(apiTokensQuery)} skeleton={<Skeleton rows={1} height={48} />}>
        {({ data }) => (
          <ul className="account-rows">
            {data.map((token) => (
              <TokenRow key={token.id} token={token} />
            ))}
            {data.length === 0 && <li className="account-row muted">{t('You have no tokens.')}</li>}
          </ul>
        )}
      </Loaded>
      {isAdding && <NewTokenModal onClose={() => setIsAdding(false)} />}
    </section>
  );
}
