import { CalendarPlus, Receipt } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { t } from '@contract/message-text';
import { MoreLink, RequestLine } from '@/features/decisions/RequestLine';
import { keyOf } from '@/features/time-requests/ranges';
import type { PaymentRequest } from '@/lib/api/types';
import { allLoaded, useLive } from '@/lib/live/hooks';
import { paths } from '@/lib/paths';
import { useStudio } from '@/lib/studio';
import { useUrlState } from '@/lib/url-state';
import { Button } from '@/ui/Button';
import { NoteWithName } from '@/ui/Name';
import { Loaded, Skeleton } from '@/ui/States';
import { describeDue } from '../payments/payment-values';
import { paymentsQuery } from '../payments/queries';
import { UpcomingRequests } from '../time-requests/UpcomingRequests';
import { useQueue } from '../time-requests/use-queue';
import { WaitingCard } from '../time-requests/WaitingCard';
import { moreTimeRequests } from '../time-requests/request-words';

const MOST_SHOWN = 3;

function paymentLine(payment: PaymentRequest, note: ReactNode): ReactNode {
  return (
    <RequestLine
      key={payment.id}
      request={payment}
      href={paths.payment(payment.id)}
      name={payment.title}
      note={note}
    />
  );
}

/** The amount comes first, so that a long name cannot push it out. */
const othersLine = (payment: PaymentRequest): ReactNode =>
  paymentLine(payment, <NoteWithName person={payment.member}>{describeDue(payment)}</NoteWithName>);

/** For payment deciders, who include all time deciders. */
export function ApprovalsPanel(): ReactNode {
  const queue = useQueue();
  const payments = useLive(
    paymentsQuery({ statuses: ['IN_PROGRESS'], of_others: true, limit: MOST_SHOWN }),
  );

  const unpaid = useLive(
    paymentsQuery({ statuses: ['APPROVED'], is_paid: false, of_others: true, limit: MOST_SHOWN }),
  );

  return (
    <section className="panel" aria-label={t('Waiting for you')} tabIndex={-1}>
      <h2>{t('Waiting for you')}</h2>
      <Loaded
        from={allLoaded({ time: queue, money: payments, toPay: unpaid })}
        skeleton={<Skeleton rows={2} />}
      >
        {({ time, money, toPay }) => (
          <>
            {time.total + money.total + toPay.total === 0 && (
              <p className="muted">{t('Nothing to decide.')}</p>
            )}
            {time.data.slice(0, MOST_SHOWN).map((batch) => (
              <WaitingCard key={keyOf(batch.requests)} waiting={batch} queue={queue} />
            ))}
            <MoreLink
              href={paths.calendar}
              count={time.total - MOST_SHOWN}
              wordsOf={moreTimeRequests}
            />
            {money.data.map(othersLine)}
            <MoreLink
              href={`${paths.payments}?status=IN_PROGRESS`}
              count={money.total - MOST_SHOWN}
              wordsOf={(count) =>
                t('{count, plural, one {# more payment request} other {# more payment requests}}', {
                  count,
                })
              }
            />
            {toPay.total > 0 && <h3 className="muted small">{t('To be paid')}</h3>}
            {toPay.data.map(othersLine)}
            <MoreLink
              href={`${paths.payments}?paid=no`}
              count={toPay.total - MOST_SHOWN}
              wordsOf={(count) =>
                t('{count, plural, one {# more payment} other {# more payments}}', { count })
              }
            />
          </>
        )}
      </Loaded>
    </section>
  );
}

export function MyRequestsPanel(): ReactNode {
  const { me } = useStudio();
  const payments = useLive(paymentsQuery({ member_ids: [me.id], limit: MOST_SHOWN }));

  return (
    <section className="panel" aria-label={t('My requests')}>
      <h2>{t('My requests')}</h2>
      <UpcomingRequests />
      {payments.data?.data.map((payment) => paymentLine(payment, describeDue(payment)))}
      <div className="row row-wrap">
        <Link href={paths.calendar} className="panel-link quiet-link">
          {t('Calendar and quotas')}
        </Link>
        <Link href={paths.payments} className="panel-link quiet-link push-right">
          {t('All payments')}
        </Link>
      </div>
    </section>
  );
}

export function RequestShortcuts(): ReactNode {
  const url = useUrlState();
  return (
    <div className="request-shortcuts">
      <Button icon={CalendarPlus} onClick={() => url.set({ new: 'time' })}>
        {t('Request time')}
      </Button>
      <Button icon={Receipt} onClick={() => url.set({ new: 'payment' })}>
        {t('Request payment')}
      </Button>
    </div>
  );
}
