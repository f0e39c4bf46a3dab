import { type ReactNode, type RefObject, useLayoutEffect, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { LIMITS } from '@contract/limits';
import { t } from '@contract/message-text';
import { DECISION_MESSAGES } from '@contract/payments';
import { focusIfLost } from '@/lib/dom/focus';
import { useForm } from '@/lib/forms/use-form';
import { Button } from '@/ui/Button';
import { TextAreaField } from '@/ui/fields/TextField';
import { FormModal } from '@/ui/Modal';
import { Notice } from '@/ui/States';
import type { Review } from './use-reviews';
import './Decisions.css';

export type Verdict = { status: 'APPROVED' } | { status: 'REJECTED'; rejected_reason: string };

interface DecisionProps {
  /** Of the dialog that asks for the reason. */
  rejectTitle: string;
  /** How much is decided, as in "Approve 2 days". */
  amount?: string;
  /** In place of "Reject". */
  rejectLabel?: string;
  onlyApproves?: boolean;
  review: Review;
  decide: (verdict: Verdict) => Promise<unknown>;
}

/** A decided card is removed, so the focus moves to the next card, or else to the list. */
function useFocusHandOver(): RefObject<HTMLDivElement | null> {
  const buttons = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = buttons.current;
    return () => {
      const list = element?.closest<HTMLElement>('section[tabindex]');
      const next = element?.closest('article')?.nextElementSibling?.querySelector('a');
      if (list && element?.dataset.decided) focusIfLost(() => (next?.isConnected ? next : list));
    };
  }, []);
  return buttons;
}

/** Rejecting asks for a reason. Neither button is offered until a pushed change has been reviewed. */
export function DecisionButtons({
  rejectTitle,
  rejectLabel = t('Reject'),
  amount,
  onlyApproves,
  review,
  decide,
}: DecisionProps): ReactNode {
  const buttons = useFocusHandOver();
  const [isRejecting, setIsRejecting] = useState(false);
  const [reason, setReason] = useState('');

  const send = (verdict: Verdict): Promise<unknown> => {
    buttons.current?.setAttribute('data-decided', 'true');
    return decide(verdict);
  };

  const lookAgain = (): void => {
    flushSync(() => review.accept());
    buttons.current?.querySelector('button')?.focus();
  };

  return (
    <div ref={buttons} className="decision-buttons" data-changed={review.isChanged}>
      {review.isChanged ? (
        <>
          <span role="status">{t('Changed since you opened it')}</span>
          <Button onClick={lookAgain}>{t('I have looked again')}</Button>
        </>
      ) : (
        <>
          {!onlyApproves && (
            <Button onClick={() => setIsRejecting(true)}>
              {amount ? t('Reject {amount}', { amount }) : rejectLabel}
            </Button>
          )}
          <Button variant="primary" action={() => send({ status: 'APPROVED' })}>
            {amount ? t('Approve {amount}', { amount }) : t('Approve')}
          </Button>
        </>
      )}
      {isRejecting && (
        <RejectModal
          rejectTitle={rejectTitle}
          rejectLabel={rejectLabel}
          review={review}
          decide={send}
          reason={reason}
          onClose={(typed) => {
            setReason(typed);
            setIsRejecting(false);
          }}
        />
      )}
    </div>
  );
}

interface RejectModalProps extends DecisionProps {
  /** What was typed before it was last closed. */
  reason: string;
  onClose: (reason: string) => void;
}

function RejectModal({
  rejectTitle,
  rejectLabel,
  review,
  decide,
  reason,
  onClose,
}: RejectModalProps): ReactNode {
  const form = useForm({
    record: { rejected_reason: reason },
    validate: ({ rejected_reason }) => ({
      rejected_reason:
        !review.isChanged && !rejected_reason.trim() && DECISION_MESSAGES.reasonRequired,
    }),
    submit: async ({ values }) => {
      if (review.isChanged) {
        review.accept();
        return onClose(values.rejected_reason);
      }
      await decide({ status: 'REJECTED', ...values });
      onClose('');
    },
  });

  return (
    <FormModal
      title={rejectTitle}
      confirmLabel={review.isChanged ? t('Look again') : rejectLabel}
      form={form}
      onClose={() => onClose(form.values.rejected_reason)}
    >
      <TextAreaField
        label={t('Reason')}
        hasFocus
        maxLength={LIMITS.reason}
        {...form.field('rejected_reason')}
      />
      {review.isChanged && (
        <Notice tone="warning">
          {t('Changed since you opened it. Your reason is kept while you look again.')}
        </Notice>
      )}
    </FormModal>
  );
}
