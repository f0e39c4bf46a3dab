import { RotateCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '@contract/message-text';
import type { Page } from '@/lib/api/types';
import { useApi, useLive } from '@/lib/live/hooks';
import { tJsx } from '@/lib/t-jsx';
import { toast, toastError } from '@/lib/toasts';
import { Button } from '@/ui/Button';
import { Loaded, Skeleton } from '@/ui/States';
import { TimeAgo } from '@/ui/Time';
import { QUEUE_LABELS } from './labels';
import { type ParkedDelivery, parkedQuery } from './queries';

function ParkedList({ data, total }: Page<ParkedDelivery>): ReactNode {
  const api = useApi();
  const retry = (ids?: string[]): void =>
    void api
      .post('/v1/parked-deliveries/retry', { body: { ids } })
      .then(() => toast(t('Trying again. What keeps failing is parked once more.')), toastError);

  return (
    <>
      <div className="row">
        <p className="muted">
          {t('These failed again and again. Nothing is lost: mend the cause, and retry.')}
        </p>
        {total > 1 && (
          <Button className="push-right" icon={RotateCw} onClick={() => retry()}>
            {t('Retry all {count}', { count: total })}
          </Button>
        )}
      </div>
      <ul className="parked-list framed" aria-label={t('Parked deliveries')}>
        {data.map(({ id, queue, event, occurred_at, last_error }) => (
          <li key={id} className="row">
            <div>
              <p>
                {tJsx('{queue} for {event}', {
                  queue: QUEUE_LABELS[queue],
                  event: <code>{event}</code>,
                })}{' '}
                <TimeAgo instant={occurred_at} />
              </p>
              <p className="muted small plain-text">
                {last_error ?? t('The worker stopped during each try.')}
              </p>
            </div>
            <Button className="push-right" onClick={() => retry([id])}>
              {t('Retry')}
            </Button>
          </li>
        ))}
      </ul>
      {total > data.length && (
        <p className="muted">{t('And {count} more', { count: total - data.length })}</p>
      )}
    </>
  );
}

export function ParkedDeliveries(): ReactNode {
  return (
    <section>
      <h2>{t('Parked deliveries')}</h2>
      <Loaded from={useLive(parkedQuery)} skeleton={<Skeleton rows={1} />}>
        {(page) =>
          page.total > 0 ? (
            <ParkedList {...page} />
          ) : (
            <p className="muted">
              {t('None. Background work that keeps failing would wait here.')}
            </p>
          )
        }
      </Loaded>
    </section>
  );
}
