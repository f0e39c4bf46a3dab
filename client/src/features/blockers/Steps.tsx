import { Pencil, Trash2 } from 'lucide-react';
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { t } from '@contract/message-text';
import { msg } from '@contract/messages';
import type { Blocker, Step } from '@/lib/api/types';
import { useFocusAfter } from '@/lib/dom/focus';
import { useGlowClass } from '@/lib/live/glow';
import { useLiveList } from '@/lib/live/hooks';
import { useWrites } from '@/lib/live/writes';
import { toast } from '@/lib/toasts';
import { Avatar } from '@/ui/Avatar';
import { IconButton } from '@/ui/Button';
import { NameEditor } from '@/ui/fields/NameEditor';
import { LoadedItems } from '@/ui/LoadedList';
import { Instant } from '@/ui/Time';
import { confirmMoveToTrash, useDeletedToast } from '../trash/use-restore';
import { stepsQuery } from './queries';
import './Steps.css';

interface StepRowProps {
  step: Step;
  isReadOnly: boolean;
  onRenaming: (stepId: string, isUnsaved: boolean) => void;
}

function StepRow({ step, isReadOnly, onRenaming }: StepRowProps): ReactNode {
  const { update, remove } = useWrites('step', '/v1/blocker-steps');
  const [isEditing, setIsEditing] = useState(false);
  // eslint-disable-next-line weekline/no-bare-text -- class names
  const className = useGlowClass(step.id, 'step row');

  const editButton = useFocusAfter(isEditing);

  const endRenaming = useEffectEvent(() => onRenaming(step.id, false));
  useEffect(() => {
    if (isEditing) return () => endRenaming();
  }, [isEditing]);

  const rename = async (name: string, seenName: string): Promise<void> => {
    await update(step, { name, expected: { name: seenName } });
    toast(t('Step {name} has been updated.', { name }));
    setIsEditing(false);
  };
  const toastDeleted = useDeletedToast();
  const askToRemove = async (): Promise<void> => {
    if (!(await confirmMoveToTrash(msg('step')))) return;
    await remove(step);
    toastDeleted(t('Blocker step has been deleted.'), step.id);
  };

  if (isEditing)
    return (
      <li className={className}>
        <NameEditor
          label={t('Step name')}
          name={step.name}
          saveLabel={t('Save step')}
          onSave={rename}
          onDirty={(isDirty) => onRenaming(step.id, isDirty)}
          onCancel={() => setIsEditing(false)}
        />
      </li>
    );
  return (
    <li className={className}>
      <Avatar of={step.created_by} />
      <div className="grow">
        <p className="plain-text">{step.name}</p>
        <p className="muted small">
          {step.created_by.name} · <Instant of={step.created_at} />
        </p>
      </div>
      {!isReadOnly && (
        <>
          <IconButton
            ref={editButton}
            icon={Pencil}
            label={t('Edit {name}', { name: step.name })}
            onClick={() => setIsEditing(true)}
          />
          <IconButton
            icon={Trash2}
            label={t('Delete {name}', { name: step.name })}
            action={askToRemove}
          />
        </>
      )}
    </li>
  );
}

interface StepsProps {
  blocker: Blocker;
  isReadOnly: boolean;
  /** Called with whether a new step is typed but not yet created. */
  onUnsaved: (isUnsaved: boolean) => void;
  /** Called with whether a step has a new name that is not yet saved. */
  onRenaming: StepRowProps['onRenaming'];
}

export function Steps({ blocker, isReadOnly, onUnsaved, onRenaming }: StepsProps): ReactNode {
  const list = useLiveList(stepsQuery(blocker.project_id, blocker.id));
  const { create } = useWrites('step', '/v1/blocker-steps');

  const add = async (name: string, key: string): Promise<void> => {
    await create(key, { name, blocker_id: blocker.id });
    toast(t('Step {name} has been created.', { name }));
  };

  return (
    <div className="stack">
      <LoadedItems
        as="ol"
        label={t('Steps')}
        from={list}
        skeletonRows={blocker.total_steps}
        empty={t('No steps have been taken yet.')}
      >
        {(step) => (
          <StepRow key={step.id} step={step} isReadOnly={isReadOnly} onRenaming={onRenaming} />
        )}
      </LoadedItems>
      {!isReadOnly && (
        <NameEditor
          label={t('New step')}
          name=""
          saveLabel={t('Create')}
          draftKey={`step:${blocker.id}`}
          onDirty={onUnsaved}
          onSave={(name, _seen, key) => add(name, key)}
        />
      )}
    </div>
  );
}
