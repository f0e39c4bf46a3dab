import { CalendarPlus, Receipt } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { PaymentRequest } from '@/lib/api/types';
import { countOf } from '@/lib/format';
import { allLoaded, useLive } from '@/lib/live/hooks';
import { paths } from '@/lib/paths';
import { useStudio } from '@/lib/studio';
import { useUrlState } from '@/lib/url-state';
import { Button } from '@/ui/Button';
import { Loaded, Skeleton } from '@/ui/States';
import { RequestLine } from '../decisions/RequestLine';
import { describeDue } from '../payments/payment-values';
import { paymentsQuery } from '../payments/queries';
import { UpcomingRequests } from '../time-requests/UpcomingRequests';
import { useQueue } from '../time-requests/use-queue';
import { WaitingCard } from '../time-requests/WaitingCard';

const MOST_SHOWN = 3;

function paymentLine(payment: PaymentRequest, note: string): ReactNode {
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

function MoreLink({ href, count, noun }: { href: string; count: number; noun: string }): ReactNode {
  if (count <= 0) return null;
  return (
    <Link href={href} className="panel-link">
      {countOf(count, `more ${noun}`)}
    </Link>
  );
}

/** For those who decide payments, which all who decide time do. */
export function ApprovalsPanel(): ReactNode {
  const queue = useQueue();
  const payments = useLive(
    paymentsQuery({ statuses: ['IN_PROGRESS'], of_others: true, limit: MOST_SHOWN }),
  );

  return (
    <section className="panel" aria-label="Waiting for you">
      <h2>Waiting for you</h2>
      <Loaded from={allLoaded({ time: queue, money: payments })} skeleton={<Skeleton rows={2} />}>
        {({ time, money }) => (
          <>
            {time.total + money.total === 0 && <p className="muted">Nothing to decide.</p>}
            {time.data.slice(0, MOST_SHOWN).map((batch) => (
              <WaitingCard
                key={batch.id}
                waiting={batch}
                decide={(verdict) => queue.decide([batch], verdict)}
              />
            ))}
            <MoreLink href={paths.calendar} count={time.total - MOST_SHOWN} noun="time request" />
            {money.data.map((payment) =>
              paymentLine(payment, `${payment.member.name} · ${describeDue(payment)}`),
            )}
            <MoreLink
              href={`${paths.payments}?status=IN_PROGRESS`}
              count={money.total - MOST_SHOWN}
              noun="payment request"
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
    <section className="panel" aria-label="My requests">
      <h2>My requests</h2>
      <UpcomingRequests />
      {payments.data?.data.map((payment) => paymentLine(payment, describeDue(payment)))}
      <div className="row row-wrap">
        <Link href={paths.calendar} className="panel-link">
          Calendar and quotas
        </Link>
        <Link href={paths.payments} className="panel-link push-right">
          All payments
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
        Request time
      </Button>
      <Button icon={Receipt} onClick={() => url.set({ new: 'payment' })}>
        Request payment
      </Button>
    </div>
  );
}
