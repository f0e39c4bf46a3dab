import type { ReactNode } from 'react';
import { DOCUMENT_TYPE_LABELS, DOCUMENT_TYPES, type DocumentType } from '@contract/documents';
import { t } from '@contract/message-text';
import { useForm } from '@/lib/forms/use-form';
import { toast } from '@/lib/toasts';
import { Drawer } from '@/ui/Drawer';
import { CheckField } from '@/ui/fields/CheckField';
import { Properties } from '@/ui/fields/Field';
import { TitleField } from '@/ui/fields/TextField';
import { labelled } from '@/ui/Picker';
import { type Tab, Tabs } from '@/ui/Tabs';
import { useDocumentActions } from './document-actions';
import { DocumentFields, type DocumentValues, validateDocument } from './DocumentFields';

const TYPE_TABS: Tab<DocumentType>[] = labelled(DOCUMENT_TYPES, DOCUMENT_TYPE_LABELS);

interface NewDocumentProps {
  /** Null for a global document. */
  projectId: string | null;
  onClose: () => void;
}

export default function NewDocumentDrawer({ projectId, onClose }: NewDocumentProps): ReactNode {
  const actions = useDocumentActions();
  const form = useForm<DocumentValues>({
    draftKey: `new-document:${projectId ?? 'global'}`,
    record: {
      type: 'TEXT',
      title: '',
      content: null,
      url: null,
      file: null,
      is_pinned: false,
      is_shared: false,
    },
    validate: validateDocument,
    submit: async ({ values: { file: _file, ...values }, idempotencyKey }) => {
      await actions.create({ ...values, project_id: projectId }, idempotencyKey);
      toast(t('Document has been created'));
      onClose();
    },
  });
  const chooseType = (type: DocumentType): void => {
    if (type !== form.values.type) form.set({ type, url: null, file: null });
  };

  return (
    <Drawer
      label={t('New document')}
      createLabel={t('Create')}
      form={form}
      onClose={onClose}
      title={<TitleField label={t('Document title')} hasFocus {...form.field('title')} />}
      properties={
        <Properties>
          <CheckField
            label={t('Pinned')}
            words={t('At the top of the list')}
            {...form.field('is_pinned')}
          />
          {projectId && (
            <CheckField
              label={t('Shared')}
              words={t('Clients can read it')}
              {...form.field('is_shared')}
            />
          )}
        </Properties>
      }
    >
      <Tabs label={t('Type')} tabs={TYPE_TABS} value={form.values.type} onChange={chooseType} />
      <DocumentFields form={form} />
    </Drawer>
  );
}
