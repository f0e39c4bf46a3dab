import { BLOCKER_MESSAGES } from '@contract/blockers';
import { t, textOf } from '@contract/message-text';
import { type ReactNode, useState } from 'react';
import type { Blocker } from '@/lib/api/types';
import { useForm } from '@/lib/forms/use-form';
import { useWrites } from '@/lib/live/writes';
import { mergeRichText } from '@/lib/merge/merge-text';
import { toast } from '@/lib/toasts';
import { RichTextField } from '@/ui/rich-text/RichTextField';
import { Tabs } from '@/ui/Tabs';
import { HistoryButton } from '../history/HistoryButton';
import { useProject } from '../projects/project-context';
import { RecordDrawer } from '../records/RecordDrawer';
import { useDrawerTab } from '../records/use-drawer-tab';
import { type RecordDrawerProps, withRecord } from '../records/with-record';
import { BlockerIcon } from './blocker-icons';
import {
  BLOCKER_FIELD_VIEWS,
  BlockerProperties,
  type BlockerTab,
  blockerTabsOf,
  type BlockerValues,
  validateBlocker,
} from './BlockerForm';
import { blockerQuery } from './queries';
import { Steps } from './Steps';

function BlockerDrawer(opened: RecordDrawerProps<Blocker>): ReactNode {
  const { record: blocker, isGone } = opened;
  const isReadOnly = !useProject().canWork || isGone;
  const { update, remove } = useWrites('blocker', '/v1/blockers');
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
        throw new Error(textOf(BLOCKER_MESSAGES.unsavedStep));
      }
      // Validation has refused an empty description.
      const patch = changes as Partial<Blocker>;
      const saved = await update(blocker, { ...patch, expected }, patch);
      toast(t('Blocker {name} has been updated.', { name: saved.name }));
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

  return (
    <RecordDrawer
      {...opened}
      kind="blocker"

      views={BLOCKER_FIELD_VIEWS}
      label={t('Blocker details')}
      form={guarded}
      hasOtherEdits={hasUnsavedStep || isRenaming}
      isReadOnly={isReadOnly}

      heading={
        <h2 className="row">
          <BlockerIcon /> {t('Blocker details')}
        </h2>
      }
      properties={<BlockerProperties form={form} blocker={blocker} isReadOnly={isReadOnly} />}
      title={{ field: 'name', label: t('Blocker name') }}
      actions={
        !isGone && <HistoryButton kind="blocker" record={blocker} form={!isReadOnly && form} />
      }
      removal={{
        label: t('Remove blocker'),
        along:
          blocker.total_steps > 0 &&
          t('{count, plural, one {# step} other {# steps}}', { count: blocker.total_steps }),
        remove: () => remove(blocker),
      }}
    >
      <Tabs label={t('Blocker')} tabs={blockerTabsOf(blocker)} value={tab} onChange={setTab} />
      {tab === 'information' && (
        <RichTextField
          label={t('Description')}
          isReadOnly={isReadOnly}
          {...form.field('description')}
        />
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
    </RecordDrawer>
  );
}

export default withRecord(blockerQuery, BlockerDrawer);
