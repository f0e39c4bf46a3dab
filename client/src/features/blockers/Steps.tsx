import { Pencil, Trash2 } from 'lucide-react';
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { byId, idempotent } from '@/lib/api/client';
import type { Blocker, Step } from '@/lib/api/types';
import { useFocusAfter } from '@/lib/focus';
import { classes } from '@/lib/format';
import { useIsGlowing } from '@/lib/live/glow';
import { useLiveList } from '@/lib/live/hooks';
import { useWrites } from '@/lib/live/writes';
import { toast, toastError } from '@/lib/toasts';
import { Avatar } from '@/ui/Avatar';
import { IconButton } from '@/ui/Button';
import { NameEditor } from '@/ui/fields/NameEditor';
import { ShowMore } from '@/ui/ShowMore';
import { Loaded, Skeleton } from '@/ui/States';
import { Instant } from '@/ui/Time';
import { confirmDiscarding, useDeletedToast } from '../trash/use-restore';
import { stepsQuery } from './queries';
import './Steps.css';

interface StepRowProps {
  step: Step;
  isReadOnly: boolean;
  onRenaming: (stepId: string, isUnsaved: boolean) => void;
}

function StepRow({ step, isReadOnly, onRenaming }: StepRowProps): ReactNode {
  const { api, update, remove } = useWrites<Step>('step');
  const [isEditing, setIsEditing] = useState(false);
  const className = classes('step row', useIsGlowing(step.id) && 'glowing');

  const editButton = useFocusAfter(isEditing);

  const endRenaming = useEffectEvent(() => onRenaming(step.id, false));
  useEffect(() => {
    if (isEditing) return () => endRenaming();
  }, [isEditing]);

  const rename = async (name: string, seenName: string): Promise<void> => {
    await update(step, {}, () =>
      api.PUT('/v1/blocker-steps/{id}', {
        ...byId(step.id),
        body: { name, expected: { name: seenName } },
      }),
    );
    toast(`Step ${name} has been updated.`);
    setIsEditing(false);
  };
  const toastDeleted = useDeletedToast();
  const askToRemove = async (): Promise<void> => {
    if (!(await confirmDiscarding('step'))) return;
    await remove(step, () => api.DELETE('/v1/blocker-steps/{id}', byId(step.id)));
    toastDeleted('Blocker step has been deleted.', step.id);
  };

  if (isEditing)
    return (
      <li className={className}>
        <NameEditor
          label="Step name"
          name={step.name}
          saveLabel="Save step"
          onSave={rename}
          onDirty={(isDirty) => onRenaming(step.id, isDirty)}
          onCancel={() => setIsEditing(false)}
        />
      </li>
    );
  return (
    <li className={className}>
      <Avatar of={step.created_by} />
      <div className="step-main">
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
            label={`Edit ${step.name}`}
            onClick={() => setIsEditing(true)}
          />
          <IconButton
            icon={Trash2}
            label={`Delete ${step.name}`}
            onClick={() => void askToRemove().catch(toastError)}
          />
        </>
      )}
    </li>
  );
}

interface StepsProps {
  blocker: Blocker;
  isReadOnly: boolean;
  /** Told whether a new step is typed but not yet created. */
  onUnsaved: (isUnsaved: boolean) => void;
  /** Told whether a step has a new name that is not yet saved. */
  onRenaming: StepRowProps['onRenaming'];
}

export function Steps({ blocker, isReadOnly, onUnsaved, onRenaming }: StepsProps): ReactNode {
  const list = useLiveList(stepsQuery(blocker.project_id, blocker.id));
  const { api, create } = useWrites<Step>('step');

  const add = async (name: string, key: string): Promise<void> => {
    await create(key, () =>
      api.POST('/v1/blocker-steps', { body: { name, blocker_id: blocker.id }, ...idempotent(key) }),
    );
    toast(`Step ${name} has been created.`);
  };

  return (
    <div className="stack">
      <Loaded from={list} skeleton={<Skeleton rows={blocker.total_steps} />}>
        {({ data }) =>
          data.length === 0 ? (
            <p className="muted">No steps have been taken yet.</p>
          ) : (
            <ol aria-label="Steps">
              {data.map((step) => (
                <StepRow
                  key={step.id}
                  step={step}
                  isReadOnly={isReadOnly}
                  onRenaming={onRenaming}
                />
              ))}
            </ol>
          )
        }
      </Loaded>
      <ShowMore list={list} />
      {!isReadOnly && (
        <NameEditor
          label="New step"
          name=""
          saveLabel="Create"
          draftKey={`step:${blocker.id}`}
          onDirty={onUnsaved}
          onSave={(name, _seen, key) => add(name, key)}
        />
      )}
    </div>
  );
}
