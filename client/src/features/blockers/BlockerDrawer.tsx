import { BLOCKER_MESSAGES } from '@contract/blockers';
import { LIMITS } from '@contract/limits';
import { type ReactNode, useState } from 'react';
import { quantityOf } from '@contract/numbers';
import { byId } from '@/lib/api/client';
import type { Blocker } from '@/lib/api/types';
import { useForm } from '@/lib/forms/use-form';
import { useWrites } from '@/lib/live/writes';
import { mergeRichText } from '@/lib/merge/merge-text';
import { toast } from '@/lib/toasts';
import { ConflictDialog } from '@/ui/ConflictDialog';
import { Drawer } from '@/ui/Drawer';
import { TitleField } from '@/ui/fields/TextField';
import { RichTextField } from '@/ui/rich-text/RichTextField';
import { Tabs } from '@/ui/Tabs';
import { UnsavedEdits } from '@/ui/UnsavedEdits';
import { HistoryButton } from '../history/HistoryButton';
import { useProject } from '../projects/project-context';
import { GoneNotice } from '../records/GoneNotice';
import {
  CopyLinkButton,
  MoreActions,
  type RecordDrawerProps,
  RemoveItem,
} from '../records/RecordParts';
import { useDrawerTab } from '../records/use-drawer-tab';
import { BlockerIcon } from './blocker-looks';
import {
  BLOCKER_FIELD_VIEWS,
  BlockerProperties,
  type BlockerTab,
  blockerTabsOf,
  type BlockerValues,
  validateBlocker,
} from './BlockerForm';
import { Steps } from './Steps';

export function BlockerDrawer({
  record: blocker,
  isGone,
  onClose,
}: RecordDrawerProps<Blocker>): ReactNode {
  const isReadOnly = !useProject().canWork || isGone;
  const { api, update, remove } = useWrites<Blocker>('blocker');
  const [tab, setTab] = useDrawerTab<BlockerTab>(['information', 'steps']);
  const [hasUnsavedStep, setHasUnsavedStep] = useState(false);
  const [renamedIds, setRenamedIds] = useState<string[]>([]);
  const isRenaming = renamedIds.length > 0;
  const noteRenaming = (stepId: string, isUnsaved: boolean): void =>
    setRenamedIds((ids) => [...ids.filter((id) => id !== stepId), ...(isUnsaved ? [stepId] : [])]);

  const form = useForm<BlockerValues>({
    record: blocker,
    draftKey: `blocker:${blocker.id}`,
    isLocked: isReadOnly && !isGone,
    merge: { description: mergeRichText },
    validate: (values) => {
      const errors = validateBlocker(values);
      if (errors.description) setTab('information');
      return errors;
    },
    submit: async ({ changes, expected }) => {
      if ((hasUnsavedStep || isRenaming) && !isReadOnly) {
        setTab('steps');
        throw new Error(BLOCKER_MESSAGES.unsavedStep);
      }
      // Validation has refused an empty description.
      const patch = changes as Partial<Blocker>;
      const saved = await update(blocker, patch, () =>
        api.PUT('/v1/blockers/{id}', { ...byId(blocker.id), body: { ...patch, expected } }),
      );
      toast(`Blocker ${saved.name} has been updated.`);
      return saved;
    },
  });

  // A new step is kept as a draft, but a new name would be lost, so leaving asks first.
  const guarded = {
    ...form,
    hasEdits: () => form.hasEdits() || isRenaming,
    discard: () => {
      form.discard();
      setRenamedIds([]);
    },
  };

  const actions = (
    <>
      {!isGone && <HistoryButton kind="blocker" record={blocker} form={!isReadOnly && form} />}
      <CopyLinkButton kind="blocker" record={blocker} />
      {!isReadOnly && (
        <MoreActions>
          <RemoveItem
            what="blocker"
            trashId={blocker.id}
            name={blocker.name}
            along={blocker.total_steps > 0 && quantityOf(blocker.total_steps, 'step')}
            form={form}
            onLeave={onClose}
            remove={() => remove(blocker, () => api.DELETE('/v1/blockers/{id}', byId(blocker.id)))}
          />
        </MoreActions>
      )}
    </>
  );

  return (
    <Drawer
      label="Blocker details"
      form={guarded}
      hasOtherEdits={hasUnsavedStep || isRenaming}
      isReadOnly={isReadOnly}
      onClose={onClose}
      actions={actions}
      heading={
        <h2 className="row">
          <BlockerIcon />
          Blocker details
        </h2>
      }
      title={
        <>
          {isGone && <GoneNotice kind="blocker" record={blocker} form={form} />}
          <UnsavedEdits form={form} views={BLOCKER_FIELD_VIEWS} />
          <TitleField
            label="Blocker name"
            maxLength={LIMITS.name}
            isReadOnly={isReadOnly}
            {...form.field('name')}
          />
        </>
      }
      properties={<BlockerProperties form={form} blocker={blocker} isReadOnly={isReadOnly} />}
    >
      <Tabs label="Blocker" tabs={blockerTabsOf(blocker)} value={tab} onChange={setTab} />
      {tab === 'information' && (
        <RichTextField label="Description" isReadOnly={isReadOnly} {...form.field('description')} />
      )}
      <div hidden={tab !== 'steps'}>
        {!isGone && (
          <Steps
            blocker={blocker}
            isReadOnly={isReadOnly}
            onUnsaved={setHasUnsavedStep}
            onRenaming={noteRenaming}
          />
        )}
      </div>
      <ConflictDialog form={form} views={BLOCKER_FIELD_VIEWS} />
    </Drawer>
  );
}
