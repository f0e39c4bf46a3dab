import { Eye, EyeOff, Pin, PinOff } from 'lucide-react';
import { type ReactNode, useContext } from 'react';
import { t } from '@contract/message-text';
import { isClient } from '@contract/people';
import { ProjectContext } from '@/features/projects/project-context';
import { RecordDrawer } from '@/features/records/RecordDrawer';
import { useDrawerTab } from '@/features/records/use-drawer-tab';
import { type RecordDrawerProps, withRecord } from '@/features/records/with-record';
import type { StudioDocument } from '@/lib/api/types';
import { useForm } from '@/lib/forms/use-form';
import { mergeRichText } from '@/lib/merge/merge-text';
import { useStudio } from '@/lib/studio';
import { toast, toastError } from '@/lib/toasts';
import { Button, IconButton } from '@/ui/Button';
import { Chip } from '@/ui/Chip';
import { Drawer } from '@/ui/Drawer';
import { Fact, Properties } from '@/ui/fields/Field';
import { AuthorFacts, PersonFact } from '@/ui/fields/PersonFact';
import { leaveForm } from '@/ui/form-guard';
import { EmptyState } from '@/ui/States';
import { type Tab, Tabs } from '@/ui/Tabs';
import { useCanEditDocument, useDocumentActions } from './document-actions';
import {
  DOCUMENT_FIELD_VIEWS,
  DOCUMENT_ICONS,
  DocumentFields,
  type DocumentValues,
  DocumentView,
  validateDocument,
} from './DocumentFields';
import { documentQuery } from './queries';
import { Versions } from './Versions';

type DocumentTab = 'content' | 'versions';

function DocumentProperties({
  record,
  isReadOnly,
  isDirty,
}: {
  record: StudioDocument;
  isReadOnly: boolean;
  isDirty: boolean;
}): ReactNode {
  const { me } = useStudio();
  const actions = useDocumentActions();
  const hasClient = useContext(ProjectContext)?.project.has_client;
  // The clients would get the saved text, which is not the one on screen.
  const mustSaveFirst = isDirty && !record.is_shared;
  return (
    <Properties>
      {record.project_id && !isClient(me) && (
        <Fact label={t('Clients')}>
          <Chip tone={record.is_shared ? 'info' : 'neutral'} icon={record.is_shared ? Eye : EyeOff}>
            {record.is_shared ? t('Shared') : t('Not shared')}
          </Chip>
          {!isReadOnly && (
            <Button
              disabled={mustSaveFirst}
              title={mustSaveFirst ? t('Save your changes first') : undefined}
              onClick={() => actions.toggleShared(record)}
            >
              {record.is_shared ? t('Stop sharing') : t('Share')}
            </Button>
          )}
        </Fact>
      )}
      {hasClient === false && <p className="muted small">{t('This project has no client yet.')}</p>}
      <PersonFact label={t('Author')} of={record.created_by_info} />
      <AuthorFacts verb="edited" by={record.edited_by} at={record.edited_at} />
    </Properties>
  );
}

function OpenDocument(opened: RecordDrawerProps<StudioDocument>): ReactNode {
  const { record, isGone } = opened;
  const { me } = useStudio();
  const actions = useDocumentActions();
  const isReadOnly = !useCanEditDocument(record) || isGone;
  const hasVersions = !isClient(me) && !isGone;
  const [tab, setTab] = useDrawerTab<DocumentTab>(
    hasVersions ? ['content', 'versions'] : ['content'],
  );
  const { id, title, is_pinned } = record;
  const Icon = DOCUMENT_ICONS[record.type];

  const form = useForm<DocumentValues>({
    record,
    draftKey: `document:${id}`,
    isLocked: isReadOnly && !isGone,
    merge: { content: mergeRichText },
    validate: (values) => {
      const errors = validateDocument(values);
      if (errors.url) setTab('content');
      return errors;
    },
    // The server derives the file from its url.
    submit: async ({
      changes: { file: _file, ...changes },
      expected: { file: _seen, ...expected },
    }) => {
      const saved = await actions.update(record, changes, expected);
      toast(t('Document has been updated'));
      return saved;
    },
  });

  const restore = async (revision: number): Promise<void> => {
    await actions.restore(record, revision);
    toast(t('Version {revision} has been restored.', { revision }));
    setTab('content');
  };
  const askToRestore = (revision: number): void =>
    void leaveForm(form, () => void restore(revision).catch(toastError));

  const tabs: Tab<DocumentTab>[] = [
    { value: 'content', label: t('Content') },
    { value: 'versions', label: t('Versions ({count})', { count: record.revision }) },
  ];

  return (
    <RecordDrawer
      {...opened}
      kind="document"

      views={DOCUMENT_FIELD_VIEWS}
      label={t('Document: {name}', { name: title })}
      form={form}
      isReadOnly={isReadOnly}

      properties={
        <DocumentProperties record={record} isReadOnly={isReadOnly} isDirty={form.isDirty} />
      }
      heading={
        <h2 className="row">
          <Icon data-tone="brand" aria-hidden />
          {t('Document')}
        </h2>
      }
      title={{ field: 'title', label: t('Document title') }}
      actions={
        !isReadOnly && (
          <IconButton
            icon={is_pinned ? PinOff : Pin}
            label={is_pinned ? t('Unpin') : t('Pin')}
            onClick={() => actions.togglePinned(record)}
          />
        )
      }
      removal={{ label: t('Remove document'), remove: () => actions.remove(record) }}
    >
      {hasVersions && <Tabs label={t('Document')} tabs={tabs} value={tab} onChange={setTab} />}
      {tab === 'content' &&
        (isReadOnly ? <DocumentView of={form.values} /> : <DocumentFields form={form} />)}
      {tab === 'versions' && (
        <Versions record={record} onRestore={isReadOnly ? undefined : askToRestore} />
      )}
    </RecordDrawer>
  );
}

/** Members still see a deleted document, to copy from. Clients lose it at once when it is deleted or unshared. */
export function DocumentDrawer(props: RecordDrawerProps<StudioDocument>): ReactNode {
  const { me } = useStudio();
  if (!props.isGone || !isClient(me)) return <OpenDocument {...props} />;
  return (
    <Drawer label={t('Document')} onClose={props.onClose}>
      <EmptyState icon={EyeOff} title={t('This document is no longer available')} />
    </Drawer>
  );
}

export default withRecord(documentQuery, DocumentDrawer);
