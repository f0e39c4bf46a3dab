import { CalendarCheck, Receipt, Users } from 'lucide-react';
import type { ReactNode } from 'react';
import { type Day, formatMonth, isMonth, monthOf } from '@contract/dates';
import { t } from '@contract/message-text';
import { PAYMENT_STATUSES } from '@contract/payments';
import { decidesPayments, type Viewer } from '@contract/people';
import { exportOf } from '@/lib/files/use-export';
import { useLive } from '@/lib/live/hooks';
import { paths } from '@/lib/paths';
import { useStudio } from '@/lib/studio';
import { pageIn, type UrlState, useUrlState } from '@/lib/url-state';
import { Button, NewButton } from '@/ui/Button';
import { ExportButton } from '@/ui/ExportButton';
import { FacetFilter } from '@/ui/fields/FacetFilter';
import { UrlFilter } from '@/ui/fields/UrlFilter';
import { MonthSwitcher } from '@/ui/MonthSwitcher';
import { PageBody, PageHeader, Toolbar } from '@/ui/Page';
import { labelled } from '@/ui/Picker';
import { EmptyState, NoMatches } from '@/ui/States';
import { LiveTable } from '@/ui/Table';
import { useWorkerOptions } from '../members/person-options';
import { PAYMENT_COLUMNS } from './payment-columns';
import { PaymentDrawer } from './PaymentDrawer';
import { STATUS_OPTIONS } from './PaymentFields';
import { PaymentTotals } from './PaymentTotals';
import { type PaymentFilter, paymentsQuery } from './queries';

const PAGE_SIZES = ['10', '20', '30'] as const;

const PAID_OPTIONS = labelled(['no', 'yes'], { no: t('To be paid'), yes: t('Paid') });

function PlayersFilter({ chosen }: { chosen?: string[] }): ReactNode {
  return (
    <UrlFilter
      name="players"
      label={t('Players')}
      icon={Users}
      options={useWorkerOptions()}
      chosen={chosen}
      isMultiple
    />
  );
}

function filterIn(url: UrlState, viewer: Viewer, today: Day): Omit<PaymentFilter, 'limit'> {
  const paid = url.choice('paid', ['no', 'yes']);
  return {
    statuses: paid ? ['APPROVED'] : url.choices('status', PAYMENT_STATUSES),
    is_paid: paid && paid === 'yes',
    paid_month:
      paid === 'yes' && decidesPayments(viewer)
        ? (url.valid('month', isMonth) ?? monthOf(today))
        : undefined,
    member_ids: decidesPayments(viewer) ? url.ids('players') : undefined,
  };
}

export default function PaymentsPage({ openId }: { openId?: string }): ReactNode {
  const { me, today } = useStudio();
  const url = useUrlState();
  const filter = filterIn(url, me, today);
  const { paid_month } = filter;
  const limit = Number(url.choice('size', PAGE_SIZES) ?? PAGE_SIZES[0]);
  const payments = useLive(paymentsQuery({ ...filter, limit, page: pageIn(url) }), {
    keepsPrevious: true,
  });

  const createButton = (
    <NewButton onClick={() => url.set({ new: 'payment' })}>
      {t({ context: 'for payment', template: 'New request' })}
    </NewButton>
  );
  const exportButton = decidesPayments(me) && (
    <ExportButton
      label={paid_month ? t('Export paid') : t('Export to be paid')}
      request={exportOf('/v1/payment-requests/export', { query: { paid_month } })}
    />
  );
  const empty =
    filter.statuses || filter.member_ids ? (
      <NoMatches
        icon={Receipt}
        title={
          paid_month && !filter.member_ids
            ? t('Nothing was paid in {month}', { month: formatMonth(paid_month) })
            : t('No requests match')
        }
      />
    ) : (
      <EmptyState
        icon={Receipt}
        title={t('No payment requests yet')}
        hint={t('Ask for what you spent for the studio to be paid back.')}
      >
        <NewButton onClick={() => url.set({ new: 'payment' })}>{t('Request payment')}</NewButton>
      </EmptyState>
    );

  return (
    <>
      <PageHeader title={t('Payment Request')} />
      <Toolbar
        actions={
          <>
            {exportButton}
            {createButton}
          </>
        }
      >
        <FacetFilter
          isExclusive
          facets={[
            { name: 'status', title: t('Status'), options: STATUS_OPTIONS, isMultiple: true },
            { name: 'paid', title: t('Payment'), options: PAID_OPTIONS },
          ]}
        />
        {decidesPayments(me) && <PlayersFilter chosen={filter.member_ids} />}
        {paid_month && (
          <MonthSwitcher value={paid_month} onChange={(month) => url.set({ month, page: null })} />
        )}
        {decidesPayments(me) && !paid_month && (
          <Button
            icon={CalendarCheck}
            onClick={() => url.set({ paid: 'yes', status: null, page: null })}
          >
            <span className="narrow-hidden">{t('Paid by month')}</span>
          </Button>
        )}
      </Toolbar>
      <PageBody>
        {decidesPayments(me) && (
          <PaymentTotals paid_month={paid_month} member_ids={filter.member_ids} />
        )}
        <LiveTable
          label={t('Payment requests')}
          from={payments}
          pageSize={limit}
          pageSizes={PAGE_SIZES}
          columns={PAYMENT_COLUMNS}
          onRowClick={({ id }) => url.go(paths.payment(id))}
          empty={empty}
        />
      </PageBody>
      {openId && (
        <PaymentDrawer
          key={openId}
          id={openId.toLowerCase()}
          onClose={() => url.go(paths.payments, { replace: true })}
        />
      )}
    </>
  );
}
