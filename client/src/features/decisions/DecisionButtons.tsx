import { LIMITS } from '@contract/limits';
import { DECISION_MESSAGES } from '@contract/payments';
import { type ReactNode, useState } from 'react';
import { onSingleClick } from '@/lib/clicks';
import { useForm } from '@/lib/forms/use-form';
import { toastError } from '@/lib/toasts';
import { Button } from '@/ui/Button';
import { TextAreaField } from '@/ui/fields/TextField';
import { FormModal } from '@/ui/Modal';
import './Decisions.css';

export type Verdict = { status: 'APPROVED' } | { status: 'REJECTED'; rejected_reason: string };

interface DecisionProps {
  /** What is decided, as in "Chi Lê's day-off". */
  subject: string;
  /** Follows "Approve" and "Reject". */
  suffix?: string;
  decide: (verdict: Verdict) => Promise<unknown>;
}

/** Approving is one click. Rejecting asks for the reason. */
export function DecisionButtons({ subject, suffix = '', decide }: DecisionProps): ReactNode {
  const [isRejecting, setIsRejecting] = useState(false);

  const approve = onSingleClick(() => void decide({ status: 'APPROVED' }).catch(toastError));

  return (
    <div className="decision-buttons">
      <Button onClick={() => setIsRejecting(true)}>Reject {suffix}</Button>
      <Button variant="primary" onClick={approve}>
        Approve {suffix}
      </Button>
      {isRejecting && (
        <RejectModal subject={subject} decide={decide} onClose={() => setIsRejecting(false)} />
      )}
    </div>
  );
}

function RejectModal({
  subject,
  decide,
  onClose,
}: DecisionProps & { onClose: () => void }): ReactNode {
  const form = useForm({
    record: { rejected_reason: '' },
    validate: ({ rejected_reason }) => ({
      rejected_reason: !rejected_reason.trim() && DECISION_MESSAGES.reasonRequired,
    }),
    submit: async ({ values }) => {
      await decide({ status: 'REJECTED', ...values });
      onClose();
    },
  });

  return (
    <FormModal title={`Reject ${subject}`} confirmLabel="Reject" form={form} onClose={onClose}>
      <TextAreaField
        label="Reason"
        hasFocus
        maxLength={LIMITS.reason}
        {...form.field('rejected_reason')}
      />
    </FormModal>
  );
}
