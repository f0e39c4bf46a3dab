import type { ReactNode } from 'react';
import { t, textOf } from '@contract/message-text';
import { type Phrase } from '@contract/messages';
import { capitalised } from '@contract/text';
import type { Form } from '@/lib/forms/use-form';
import { ConflictDialog, type FieldViews } from '@/ui/ConflictDialog';
import { Drawer } from '@/ui/Drawer';
import { TitleField } from '@/ui/fields/TextField';
import { Notice } from '@/ui/States';
import { UnsavedEdits } from '@/ui/UnsavedEdits';
import { CopyLinkButton, MoreActions, RemoveItem } from './RecordParts';

interface SavedRecord {
  name: string;
  path: string;
  /** What is deleted with it, as in "3 logs". */
  along?: string | false;
  remove: () => Promise<unknown>;
}

interface NamedRecordDrawerProps<Values> {
  /** As within a sentence: "working process". */
  noun: Phrase;
  nameLabel: string;
  form: Form<Values>;
  views: FieldViews<Values>;
  /** Absent for a new one. */
  saved?: SavedRecord;
  isGone?: boolean;
  isReadOnly: boolean;
  onClose: () => void;
  /** Before Copy link. */
  actions?: ReactNode;
  belowName?: ReactNode;
  properties: ReactNode;
  children: ReactNode;
}

/** The drawer of a record that is made and edited in one form, under its name. */
export function NamedRecordDrawer<Values extends { name: string }>({
  noun,
  nameLabel,
  views,
  saved,
  isGone,
  actions,
  belowName,
  children,
  ...drawer
}: NamedRecordDrawerProps<Values>): ReactNode {
  const { form, isReadOnly, onClose } = drawer;
  const tools = saved && !isGone && (
    <>
      {actions}
      <CopyLinkButton path={saved.path} noun={noun} />
      {!isReadOnly && (
        <MoreActions>
          <RemoveItem
            label={t('Remove {noun}', { noun })}
            noun={noun}
            form={form}
            onLeave={onClose}
            {...saved}
          />
        </MoreActions>
      )}
    </>
  );
  const title = (
    <>
      {isGone && (
        <Notice>{t('This {noun} has been deleted, or you may no longer see it.', { noun })}</Notice>
      )}
      <UnsavedEdits form={form} views={views} />
      <TitleField
        label={nameLabel}
        hasFocus={!saved}
        isReadOnly={isReadOnly}
        {...form.field('name')}
      />
      {belowName}
    </>
  );

  return (
    <Drawer
      label={saved ? capitalised(textOf(noun)) : t('New {noun}', { noun })}
      createLabel={saved ? undefined : t('Create')}
      actions={tools}
      title={title}
      {...drawer}
    >
      {children}
      <ConflictDialog form={form} views={views} />
    </Drawer>
  );
}
