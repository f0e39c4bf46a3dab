import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { t } from '@contract/message-text';
import type { Page, Schemas } from '@/lib/api/types';
import { useApi, useLive } from '@/lib/live/hooks';
import { paths } from '@/lib/paths';
import { useStudio } from '@/lib/studio';
import { tJsx } from '@/lib/t-jsx';
import { toast } from '@/lib/toasts';
import { Button } from '@/ui/Button';
import { Chip } from '@/ui/Chip';
import { Loaded, Notice, Skeleton } from '@/ui/States';
import { Instant } from '@/ui/Time';
import { outboundQuery, type Undelivered, undeliveredQuery } from './queries';
import { useLinkedPanel } from './use-linked-panel';
import './MailPanel.css';

function RetryButton(): ReactNode {
  const api = useApi();
  const retry = async (): Promise<void> => {
    await api.post('/v1/undelivered-mail/retry');
    toast(t('The mail is being tried again.'));
  };
  return (
    <div className="row">
      <Button className="push-right" action={retry}>
        {t('Try again now')}
      </Button>
    </div>
  );
}

function Outage({ reason, started_at, retry_at, waiting_mails }: Schemas['MailOutage']): ReactNode {
  return (
    <>
      <Notice>{reason}</Notice>
      <p className="muted">
        {tJsx(
          'No mail has gone out since {start}. Waiting: {count, plural, one {# mail} other {# mails}}. Next try: {retry}.',
          {
            start: <Instant of={started_at} />,
            count: waiting_mails,
            retry: <Instant of={retry_at} />,
          },
        )}
      </p>
    </>
  );
}

function UndeliveredList({
  data,
  total,
  onlyRefused,
}: Page<Undelivered> & { onlyRefused: boolean }): ReactNode {
  return (
    <>
      <Notice tone="warning">
        {onlyRefused
          ? t(
              'Besides, mail to {total, plural, one {# member} other {# members}} was refused and set aside.',
              { total },
            )
          : t('Mail to {total, plural, one {# member} other {# members}} has not been delivered.', {
              total,
            })}
      </Notice>
      <ul className="undelivered-mail" aria-label={t('Undelivered mail')}>
        {data.map(({ id, name, email, count, reason, is_refused }) => (
          <li key={id}>
            <div className="row">
              <p className="truncate">
                <Link href={`${paths.members}/${id}`} className="text-link">
                  {name}
                </Link>{' '}
                <span className="muted">{email}</span>
              </p>
              <span className="push-right">
                <Chip tone={is_refused ? 'danger' : 'warning'}>
                  {is_refused ? t('Refused') : t('Delayed')}
                </Chip>
              </span>
            </div>
            <p className="muted small plain-text">
              {t('{count, plural, one {# mail} other {# mails}}', { count })} · {reason}
            </p>
          </li>
        ))}
      </ul>
      {total > data.length && (
        <p className="muted">{t('And {count} more', { count: total - data.length })}</p>
      )}
    </>
  );
}

function MailState({ isFailing }: { isFailing: boolean }): ReactNode {
  const { mail_enabled, sending_paused } = useStudio().settings;
  if (!mail_enabled) return <Chip tone="warning">{t('Off')}</Chip>;
  if (sending_paused) return <Chip tone="warning">{t('Paused')}</Chip>;
  return isFailing ? (
    <Chip tone="danger">{t('Failing')}</Chip>
  ) : (
    <Chip tone="success">{t('On')}</Chip>
  );
}

function whatIsMailed({ mail_enabled, sending_paused }: Schemas['MailStatus']): string {
  if (!mail_enabled)
    return t(
      'Mail is off, so you pass on invitations and reset links yourself. To turn it on, start Weekline with SMTP_URL set.',
    );
  return sending_paused
    ? t('Mail waits until you resume sending, at the top of the page.')
    : t('Invitations, reset links and the notifications that each person chooses are mailed.');
}

export function MailPanel(): ReactNode {
  const { settings } = useStudio();
  const outbound = useLive(outboundQuery);
  const outage = outbound.data?.mail_outage;
  // During an outage no mail is sent, so only refused mails are worth listing.
  const onlyRefused = Boolean(outage);
  const undelivered = useLive(undeliveredQuery(onlyRefused));
  const isLoaded = [outbound, undelivered].every(({ data, error }) => data ?? error);
  const panel = useLinkedPanel('mail', isLoaded);
  const mayRetry = !settings.sending_paused && Boolean(outage ?? undelivered.data?.total);
  return (
    <section ref={panel} className="panel mail-panel" aria-label={t('Mail')} tabIndex={-1}>
      <div className="row">
        <h2>{t('Mail')}</h2>
        <MailState isFailing={Boolean(outage)} />
      </div>
      <p className="muted">{whatIsMailed(settings)}</p>
      {settings.mail_enabled && (
        <>
          {outage && <Outage {...outage} />}
          <Loaded from={undelivered} skeleton={<Skeleton rows={1} />}>
            {(page) => page.total > 0 && <UndeliveredList {...page} onlyRefused={onlyRefused} />}
          </Loaded>
          {mayRetry && <RetryButton />}
        </>
      )}
    </section>
  );
}
