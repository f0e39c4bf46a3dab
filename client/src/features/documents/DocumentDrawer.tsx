import { Eye, EyeOff, Link2, Pin, PinOff } from 'lucide-react';
import { type ReactNode, useContext } from 'react';
import { LIMITS } from '@contract/limits';
import { recordPath } from '@contract/pages';
import { isClient } from '@contract/people';
import { ProjectContext } from '@/features/projects/project-context';
import { GoneNotice } from '@/features/records/GoneNotice';
import { MoreActions, type RecordDrawerProps, RemoveItem } from '@/features/records/RecordParts';
import { useDrawerTab } from '@/features/records/use-drawer-tab';
import type { StudioDocument } from '@/lib/api/types';
import { copyLink } from '@/lib/clipboard';
import { useForm } from '@/lib/forms/use-form';
import { mergeRichText } from '@/lib/merge/merge-text';
import { paths } from '@/lib/paths';
import { useStudio } from '@/lib/studio';
import { toast, toastError } from '@/lib/toasts';
import { PersonName } from '@/ui/Avatar';
import { Button, IconButton } from '@/ui/Button';
import { Chip } from '@/ui/Chip';
import { ConflictDialog } from '@/ui/ConflictDialog';
import { Drawer } from '@/ui/Drawer';
import { Fact, Properties } from '@/ui/fields/Field';
import { TitleField } from '@/ui/fields/TextField';
import { leaveForm } from '@/ui/form-guard';
import { EmptyState } from '@/ui/States';
import { type Tab, Tabs } from '@/ui/Tabs';
import { Instant } from '@/ui/Time';
import { UnsavedEdits } from '@/ui/UnsavedEdits';
import { useCanEditDocument, useDocumentActions } from './document-actions';
import {
  DOCUMENT_FIELD_VIEWS,
  DOCUMENT_ICONS,
  DocumentFields,
  type DocumentValues,
  DocumentView,
  validateDocument,
} from './DocumentFields';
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
        <Fact label="Clients">
          <Chip tone={record.is_shared ? 'info' : 'neutral'} icon={record.is_shared ? Eye : EyeOff}>
            {record.is_shared ? 'Shared' : 'Not shared'}
          </Chip>
          {!isReadOnly && (
            <Button
              disabled={mustSaveFirst}
              title={mustSaveFirst ? 'Save your changes first' : undefined}
              onClick={() => actions.toggleShared(record)}
            >
              {record.is_shared ? 'Stop sharing' : 'Share'}
            </Button>
          )}
        </Fact>
      )}
      {hasClient === false && <p className="muted small">This project has no client yet.</p>}
      <Fact label="Author">
        <PersonName person={record.created_by_info} />
      </Fact>
      <Fact label="Edited by">
        <PersonName person={record.edited_by} />
      </Fact>
      <Fact label="Edited">
        <Instant of={record.edited_at} />
      </Fact>
    </Properties>
  );
}

function OpenDocument({ record, isGone, onClose }: RecordDrawerProps<StudioDocument>): ReactNode {
  const { me } = useStudio();
  const actions = useDocumentActions();
  const isReadOnly = !useCanEditDocument(record) || isGone;
  const hasVersions = !isClient(me) && !isGone;
  const [tab, setTab] = useDrawerTab<DocumentTab>(
    hasVersions ? ['content', 'versions'] : ['content'],
  );
  const { id, project_id, title, is_pinned } = record;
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
    // The file follows from its url.
    submit: async ({
      changes: { file: _file, ...changes },
      expected: { file: _seen, ...expected },
    }) => {
      const saved = await actions.update(record, changes, expected);
      toast('Document has been updated');
      return saved;
    },
  });

  const restore = async (revision: number): Promise<void> => {
    await actions.restore(record, revision);
    toast(`Version ${revision} has been restored.`);
    setTab('content');
  };
  const askToRestore = (revision: number): void =>
    void leaveForm(form, () => void restore(revision).catch(toastError));

  const path = project_id ? recordPath('document', { id, project_id }) : paths.document(id);
  const tools = (
    <>
      {!isReadOnly && (
        <IconButton
          icon={is_pinned ? PinOff : Pin}
          label={is_pinned ? 'Unpin' : 'Pin'}
          onClick={() => actions.togglePinned(record)}
        />
      )}
      <IconButton icon={Link2} label="Copy link" onClick={() => void copyLink(path, 'document')} />
      {!isReadOnly && (
        <MoreActions>
          <RemoveItem
            what="document"
            trashId={record.id}
            name={title}
            form={form}
            onLeave={onClose}
            remove={() => actions.remove(record)}
          />
        </MoreActions>
      )}
    </>
  );
  const tabs: Tab<DocumentTab>[] = [
    { value: 'content', label: 'Content' },
    { value: 'versions', label: `Versions (${record.revision})` },
  ];

  return (
    <Drawer
      label={`Document: ${title}`}
      form={form}
      isReadOnly={isReadOnly}
      onClose={onClose}
      actions={tools}
      properties={
        <DocumentProperties record={record} isReadOnly={isReadOnly} isDirty={form.isDirty} />
      }
      heading={
        <h2 className="row">
          <Icon data-tone="brand" aria-hidden />
          Document
        </h2>
      }
      title={
        <>
          {isGone && <GoneNotice kind="document" record={record} form={form} />}
          <UnsavedEdits form={form} views={DOCUMENT_FIELD_VIEWS} />
          <TitleField
            label="Document title"
            maxLength={LIMITS.name}
            isReadOnly={isReadOnly}
            {...form.field('title')}
          />
        </>
      }
    >
      {hasVersions && <Tabs label="Document" tabs={tabs} value={tab} onChange={setTab} />}
      {tab === 'content' &&
        (isReadOnly ? <DocumentView of={form.values} /> : <DocumentFields form={form} />)}
      {tab === 'versions' && (
        <Versions record={record} onRestore={isReadOnly ? undefined : askToRestore} />
      )}
      <ConflictDialog form={form} views={DOCUMENT_FIELD_VIEWS} />
    </Drawer>
  );
}

/** The team keeps sight of a deleted document, to copy from. A Client keeps none of one that is taken back. */
export function DocumentDrawer(props: RecordDrawerProps<StudioDocument>): ReactNode {
  const { me } = useStudio();
  if (!props.isGone || !isClient(me)) return <OpenDocument {...props} />;
  return (
    <Drawer label="Document" onClose={props.onClose}>
      <EmptyState icon={EyeOff} title="This document is no longer available" />
    </Drawer>
  );
}
