import {
  DELIVERABLE_MESSAGES,
  type DeliverableType,
  deliverableTypeOf,
} from '@contract/deliverables';
import { LIMITS } from '@contract/limits';
import { webAddressOf } from '@contract/text';
import { Paperclip } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '@contract/message-text';
import type { Schemas, Task } from '@/lib/api/types';
import { type Control, type FormErrors, useForm } from '@/lib/forms/use-form';
import { useUploads } from '@/lib/uploads/uploads';
import { FieldError } from '@/ui/fields/Field';
import { LinkField, TextAreaField, TextField } from '@/ui/fields/TextField';
import { DropArea, FileButton } from '@/ui/files/FileButton';
import { UploadList } from '@/ui/files/UploadList';
import { WebLink } from '@/ui/LinkedText';
import { FormModal } from '@/ui/Modal';
import { type Tab, Tabs } from '@/ui/Tabs';
import { ClientFeedback } from './ClientFeedback';

interface Values {
  name: string;
  type: DeliverableType;
  link: string;
  text: string;
  file: { url: string; name: string } | null;
}

const TYPES: Tab<DeliverableType>[] = [
  { value: 'LINK', label: t('Link') },
  { value: 'FILE', label: t('File') },
  { value: 'TEXT', label: t('Text') },
];

function valuesOf({ name, value }: Task['deliverable']): Values {
  const blank: Values = { name: name ?? '', type: 'LINK', link: '', text: '', file: null };
  if (!value) return blank;
  const type = deliverableTypeOf(value);
  if (type === 'FILE')
    return { ...blank, type, file: { url: value, name: t('The file handed in before') } };
  return type === 'LINK' ? { ...blank, link: value } : { ...blank, type, text: value };
}

function validate({ type, link, text, file }: Values): FormErrors<Values> {
  const { empty } = DELIVERABLE_MESSAGES;
  if (type === 'FILE') return { file: !file && empty };
  if (type === 'TEXT') return { text: !text.trim() && empty };
  return {
    link: link.trim() ? !webAddressOf(link.trim()) && t('This is not a web address') : empty,
  };
}

function FileChoice({ value, onChange, error }: Control<Values['file']>): ReactNode {
  const uploads = useUploads();
  const pick = async ([file]: File[]): Promise<void> => {
    uploads.dismissFailures();
    const uploaded = file && (await uploads.send(file));
    if (uploaded) onChange({ url: uploaded.url, name: uploaded.metadata.name });
  };
  return (
    <DropArea onFiles={(files) => void pick(files)}>
      <div className="row">
        <FileButton
          label={value ? t('Replace the file') : t('Choose a file')}
          icon={Paperclip}
          onPick={(files) => void pick(files)}
        />
        {value && (
          <span className="truncate">
            <WebLink href={value.url}>{value.name}</WebLink>
          </span>
        )}
      </div>
      <UploadList uploads={uploads} />
      {error && <FieldError>{error}</FieldError>}
    </DropArea>
  );
}

interface HandInProps {
  task: Task;
  handIn: (deliverable: Schemas['DeliverableInput']) => Promise<unknown>;
  onClose: () => void;
}

/** Asks for the deliverable before a task that needs one is completed. */
export default function HandInModal({ task, handIn, onClose }: HandInProps): ReactNode {
  const form = useForm({
    record: valuesOf(task.deliverable),
    draftKey: `deliverable:${task.id}`,
    validate,
    submit: async ({ values: { name, type, link, text, file } }) => {
      await handIn({
        name,
        value: { LINK: webAddressOf(link.trim()), FILE: file?.url, TEXT: text }[type],
      });
      onClose();
    },
  });
  const { type } = form.values;

  return (
    <FormModal
      title={t('Task deliverable')}
      confirmLabel={t('Complete task')}
      form={form}
      onClose={onClose}
    >
      <p className="muted">
        {t('Hand in the result of {name}. A lead can then share it with the client.', {
          name: task.name,
        })}
      </p>
      <ClientFeedback task={task} />
      <TextField
        label={t('Name')}
        placeholder={task.name}
        maxLength={LIMITS.name}
        {...form.field('name')}
      />
      <div className="row">
        <Tabs
          label={t('Kind of deliverable')}
          variant="segments"
          tabs={TYPES}
          {...form.field('type')}
        />
      </div>
      {type === 'LINK' && (
        <LinkField
          label={t('Link')}
          data-autofocus

          {...form.field('link')}
        />
      )}
      {type === 'FILE' && <FileChoice {...form.field('file')} />}
      {type === 'TEXT' && (
        <TextAreaField label={t('Text')} maxLength={LIMITS.longText} {...form.field('text')} />
      )}
    </FormModal>
  );
}
