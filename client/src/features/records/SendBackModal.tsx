import type { ReactNode } from 'react';
import { LIMITS } from '@contract/limits';
import { useForm } from '@/lib/forms/use-form';
import { TextAreaField } from '@/ui/fields/TextField';
import { FormModal } from '@/ui/Modal';

export interface SendBackWords {
  title: string;
  label: string;
  hint: string;
  confirmLabel: string;
  /** The error for an empty reason. */
  required: string;
}

interface SendBackProps {
  /** The record's id, which keys the draft of the reason. */
  id: string;
  words: SendBackWords;
  send: (reason: string) => Promise<unknown>;
  onClose: () => void;
}

/** Asks a client why something goes back to the team. */
export function SendBackModal({ id, words, send, onClose }: SendBackProps): ReactNode {
  const form = useForm({
    record: { reason: '' },
    draftKey: `send-back:${id}`,
    validate: ({ reason }) => ({ reason: !reason.trim() && words.required }),
    submit: async ({ values }) => {
      await send(values.reason);
      onClose();
    },
  });
  return (
    <FormModal title={words.title} confirmLabel={words.confirmLabel} form={form} onClose={onClose}>
      <TextAreaField
        label={words.label}
        hint={words.hint}
        maxLength={LIMITS.longText}
        hasFocus
        {...form.field('reason')}
      />
    </FormModal>
  );
}
