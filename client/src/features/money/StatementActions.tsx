import { useLocation } from 'wouter';
import { Pencil, Send, Trash2, Undo2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { formatCurrency } from '@contract/billing';
import type { Day } from '@contract/dates';
import { LIMITS } from '@contract/limits';
import { t } from '@contract/message-text';
import { msg } from '@contract/messages';
import { DECISION_MESSAGES } from '@contract/payments';
import { seesCosts } from '@contract/people';
import type { Schemas } from '@/lib/api/types';
import { useForm } from '@/lib/forms/use-form';
import { useApi, useLiveCache } from '@/lib/live/hooks';
import { paths } from '@/lib/paths';
import { useStudio } from '@/lib/studio';
import { toast } from '@/lib/toasts';
import { Button, IconButton } from '@/ui/Button';
import { confirmDeletion, confirm } from '@/ui/Confirmation';
import { FormModal } from '@/ui/Modal';
import { DateField } from '@/ui/fields/DateField';
import { TextAreaField } from '@/ui/fields/TextField';
import { EditDraftModal } from './DraftModals';
import type { Statement } from './queries';

type Update = (body: Schemas['UpdateStatement']) => Promise<void>;

interface ModalProps {
  update: Update;
  onClose: () => void;
}

function PaidModal({ sentOn, update, onClose }: ModalProps & { sentOn: Day | null }): ReactNode {
  const { today } = useStudio();
  const form = useForm({
    record: { paid_date: today },
    submit: ({ values }) => update({ status: 'PAID', ...values }).then(onClose),
  });
  return (
    <FormModal title={t('Mark as paid')} form={form} onClose={onClose}>
      <DateField
        label={t('Paid on')}
        min={sentOn ?? undefined}
        isDayDisabled={(day) => day > today}
        {...form.field('paid_date')}
      />
    </FormModal>
  );
}

function VoidModal({ update, onClose }: ModalProps): ReactNode {
  const form = useForm({
    record: { reason: '' },
    validate: ({ reason }) => ({ reason: !reason.trim() && DECISION_MESSAGES.reasonRequired }),
    submit: ({ values }) => update({ status: 'VOID', ...values }).then(onClose),
  });
  return (
    <FormModal
      title={t('Void the statement')}
      confirmLabel={t('Void it')}
      isDanger
      form={form}
      onClose={onClose}
    >
      <p>
        {t(
          'It keeps its number, and its hours and expenses can go on another statement. This cannot be undone.',
        )}
      </p>
      <TextAreaField
        label={t('Reason')}
        hint={t('Its clients are told, and read this')}
        hasFocus
        maxLength={LIMITS.reason}
        {...form.field('reason')}
      />
    </FormModal>
  );
}

export function useUpdateStatement({ id, version }: Statement): Update {
  const cache = useLiveCache();
  return async (body) => {
    await cache.api.put('/v1/statements/{id}', { id, body: { ...body, expected: { version } } });
    await cache.readAgain('money');
  };
}

/** For staff. */
export function StatementActions({ statement }: { statement: Statement }): ReactNode {
  const { me } = useStudio();
  const api = useApi();
  const [, navigate] = useLocation();
  const [modal, setModal] = useState<'edit' | 'paid' | 'void'>();
  const update = useUpdateStatement(statement);
  const close = (): void => setModal(undefined);
  const { id, project_id, status, total, currency, total_in_dong } = statement;

  const send = async (): Promise<void> => {
    if (total_in_dong === null) {
      toast(t('Type the exchange rate before you send it.'), 'error');
      return setModal('edit');
    }
    const title = t('Send this statement for {amount}?', {
      amount: formatCurrency(total, currency),
    });
    const { has_client } = await api.get('/v1/projects/{id}', { id: project_id });
    const message = has_client
      ? t(
          "It gets the next number and can no longer be changed. The project's clients are told, and find it on their home page.",
        )
      : t(
          'It gets the next number and can no longer be changed. This project has no client in Weekline, so print or export it to pass it on.',
        );
    if (await confirm({ title, message, yes: t('Send') })) await update({ status: 'SENT' });
  };

  const remove = async (): Promise<void> => {
    if (
      !(await confirmDeletion(
        msg('draft'),
        t('Its hours and expenses can then go on another statement.'),
      ))
    )
      return;
    await api.delete('/v1/statements/{id}', { id });
    navigate(paths.project(project_id, 'money'), { replace: true });
  };

  return (
    <>
      {status === 'DRAFT' && (
        <>
          <IconButton icon={Trash2} label={t('Delete the draft')} action={remove} />
          <Button icon={Pencil} onClick={() => setModal('edit')}>
            {t('Edit')}
          </Button>
          <Button variant="primary" icon={Send} action={send}>
            {t('Send')}
          </Button>
        </>
      )}
      {status === 'SENT' && <Button onClick={() => setModal('void')}>{t('Void it')}</Button>}
      {status === 'SENT' && seesCosts(me) && (
        <Button variant="primary" onClick={() => setModal('paid')}>
          {t('Mark as paid')}
        </Button>
      )}
      {status === 'PAID' && seesCosts(me) && (
        <Button icon={Undo2} action={() => update({ status: 'SENT' })}>
          {t('Take the paid mark off')}
        </Button>
      )}
      {modal === 'edit' && status === 'DRAFT' && (
        <EditDraftModal statement={statement} onClose={close} />
      )}
      {modal === 'paid' && status === 'SENT' && (
        <PaidModal sentOn={statement.sent_date} update={update} onClose={close} />
      )}
      {modal === 'void' && status === 'SENT' && <VoidModal update={update} onClose={close} />}
    </>
  );
}
