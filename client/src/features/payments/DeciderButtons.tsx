import { type ReactNode, useState } from 'react';
import { t } from '@contract/message-text';
import { useReviews } from '@/features/decisions/use-reviews';
import type { PaymentRequest } from '@/lib/api/types';
import { Button } from '@/ui/Button';
import { DecisionButtons } from '../decisions/DecisionButtons';
import { PaidEarlierModal } from './PaidEarlierModal';
import { usePaymentActions } from './payment-actions';
import { TakeBackModal } from './TakeBackModal';

interface Props {
  payment: PaymentRequest;
}

function UndecidedButtons({ payment }: Props): ReactNode {
  const { decide } = usePaymentActions();
  const review = useReviews({ [payment.id]: [String(payment.version)] })(payment.id);
  return (
    <DecisionButtons
      rejectTitle={t("Reject {name}'s payment request", { name: payment.member.name })}
      review={review}
      decide={(verdict) => decide(payment, verdict)}
    />
  );
}

function UnpaidButtons({ payment }: Props): ReactNode {
  const { markPaid } = usePaymentActions();
  const [modal, setModal] = useState<'take-back' | 'paid-earlier'>();
  const close = (): void => setModal(undefined);

  return (
    <>
      <Button onClick={() => setModal('take-back')}>{t('Take back')}</Button>
      {payment.status === 'APPROVED' && (
        <>
          <Button className="push-right" onClick={() => setModal('paid-earlier')}>
            {t('Paid earlier')}
          </Button>
          <Button variant="primary" action={() => markPaid(payment, new Date().toISOString())}>
            {t('Mark as paid')}
          </Button>
        </>
      )}
      {modal === 'take-back' && <TakeBackModal payment={payment} onClose={close} />}
      {modal === 'paid-earlier' && <PaidEarlierModal payment={payment} onClose={close} />}
    </>
  );
}

export function DeciderButtons({ payment }: Props): ReactNode {
  const { markNotPaid } = usePaymentActions();
  if (payment.status === 'IN_PROGRESS') return <UndecidedButtons payment={payment} />;
  // The key closes a dialog that was opened for an earlier decision.
  if (!payment.paid_at) return <UnpaidButtons key={payment.version} payment={payment} />;
  return (
    <>
      <span className="muted">{t('Settled')}</span>
      <Button className="push-right" onClick={() => markNotPaid(payment)}>
        {t('Mark as not paid')}
      </Button>
    </>
  );
}
