import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { quantityOf } from '@contract/numbers';
import { dataOf } from '@/lib/api/client';
import type { Page } from '@/lib/api/types';
import { useApi, useLive } from '@/lib/live/hooks';
import { paths } from '@/lib/paths';
import { useStudio } from '@/lib/studio';
import { toast, toastError } from '@/lib/toasts';
import { Button } from '@/ui/Button';
import { Chip } from '@/ui/Chip';
import { Loaded, Notice, Skeleton } from '@/ui/States';
import { type Undelivered, undeliveredQuery } from './queries';
import './MailPanel.css';

function UndeliveredList({ data, total }: Page<Undelivered>): ReactNode {
  const api = useApi();
  const retry = async (): Promise<void> => {
    await dataOf(api.POST('/v1/undelivered-mail/retry'));
    toast('The mail is being tried again.');
  };

  return (
    <>
      <Notice tone="warning">Mail to {quantityOf(total, 'member')} has not been delivered.</Notice>
      <ul className="undelivered-mail" aria-label="Undelivered mail">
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
                  {is_refused ? 'Refused' : 'Delayed'}
                </Chip>
              </span>
            </div>
            <p className="muted small plain-text">
              {quantityOf(count, 'mail')} · {reason}
            </p>
          </li>
        ))}
      </ul>
      <div className="row">
        {total > data.length && <span className="muted">And {total - data.length} more</span>}
        <Button className="push-right" onClick={() => void retry().catch(toastError)}>
          Try again now
        </Button>
      </div>
    </>
  );
}

export function MailPanel(): ReactNode {
  const { mail_enabled } = useStudio().settings;
  const undelivered = useLive(undeliveredQuery);
  return (
    <section className="panel">
      <div className="row">
        <h2>Mail</h2>
        <Chip tone={mail_enabled ? 'success' : 'warning'}>{mail_enabled ? 'On' : 'Off'}</Chip>
      </div>
      <p className="muted">
        {mail_enabled
          ? 'Invitations, reset links and the notifications that each person chooses are mailed.'
          : 'Mail is off, so you pass on invitations and reset links yourself. To turn it on, start Weekline with SMTP_URL set.'}
      </p>
      {mail_enabled && (
        <Loaded from={undelivered} skeleton={<Skeleton rows={1} />}>
          {(page) => page.total > 0 && <UndeliveredList {...page} />}
        </Loaded>
      )}
    </section>
  );
}
