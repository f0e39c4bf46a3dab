import { Eye, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { t } from '@contract/message-text';
import { formatMoney } from '@contract/numbers';
import type { PaymentRequest } from '@/lib/api/types';
import { useGlowClass } from '@/lib/live/glow';
import { paths } from '@/lib/paths';
import { useStudio } from '@/lib/studio';
import { useUrlState } from '@/lib/url-state';
import { PersonName } from '@/ui/Avatar';
import { IconButton } from '@/ui/Button';
import { NoteWithName } from '@/ui/Name';
import type { TableColumn } from '@/ui/table-parts';
import { Instant } from '@/ui/Time';
import { OutcomeChip } from '../decisions/Outcome';
import { isOpenToOwner, usePaymentActions } from './payment-actions';
import { describeDue } from './payment-values';

function TitleLink({ payment }: { payment: PaymentRequest }): ReactNode {
  const { me } = useStudio();
  const url = useUrlState();
  return (
    <div className={useGlowClass(payment.id, 'truncate')}>
      <div className="title-cell-name row">
        <Link href={url.keeping(paths.payment(payment.id))} className="truncate">
          {payment.title}
        </Link>
      </div>
      <div className="narrow-only truncate muted small">
        <NoteWithName person={payment.member_id !== me.id && payment.member}>
          {formatMoney(payment.total)}
        </NoteWithName>
      </div>
    </div>
  );
}

function RowActions({ payment }: { payment: PaymentRequest }): ReactNode {
  const { me } = useStudio();
  const url = useUrlState();
  const { remove } = usePaymentActions();
  return (
    <span className="row">
      <IconButton
        icon={Eye}
        label={t('Detail of {name}', { name: payment.title })}
        onClick={() => url.go(paths.payment(payment.id))}
      />
      {isOpenToOwner(me, payment) && (
        <IconButton
          icon={Trash2}
          label={t('Delete {name}', { name: payment.title })}
          onClick={() => remove(payment)}
        />
      )}
    </span>
  );
}

export const PAYMENT_COLUMNS: TableColumn<PaymentRequest>[] = [
  {
    header: t('Member'),
    width: 200,
    isWideOnly: true,
    cell: ({ member }) => <PersonName person={member} />,
  },
  { header: t('Title'), cell: (payment) => <TitleLink payment={payment} /> },
  { header: t('Status'), width: 124, cell: (payment) => <OutcomeChip of={payment} /> },
  {
    header: t('Expenses'),
    width: 170,
    isWideOnly: true,
    isNumeric: true,
    cell: (payment) => (
      <>
        {formatMoney(payment.total)}
        {payment.advance > 0 && <div className="muted small">{describeDue(payment)}</div>}
      </>
    ),
  },
  {
    header: t('Created at'),
    width: 150,
    isWideOnly: true,
    cell: ({ created_at }) => <Instant of={created_at} />,
  },
  {
    header: t('Action'),
    width: 96,
    isWideOnly: true,
    cell: (payment) => <RowActions payment={payment} />,
  },
];
