import { LIMITS } from '@contract/limits';
import { type ReactNode, useEffect, useEffectEvent } from 'react';
import { t } from '@contract/message-text';
import { isPlainEnter } from '@/lib/dom/keyboard';
import { excessOf, TOO_LONG_MARK } from '@/lib/forms/too-long';
import { useForm } from '@/lib/forms/use-form';
import { Button } from '../Button';
import { ConflictDialog } from '../ConflictDialog';
import { FieldError } from './Field';

interface NameEditorProps {
  label: string;
  /** The name to start from. */
  name: string;
  saveLabel: string;
  onSave: (name: string, seenName: string, idempotencyKey: string) => Promise<unknown>;
  onCancel?: () => void;
  onDirty?: (isDirty: boolean) => void;
  draftKey?: string;
}

/** One name, saved by itself: a new step, or a renamed feature. */
export function NameEditor({
  label,
  name,
  saveLabel,
  onSave,
  onCancel,
  onDirty,
  draftKey,
}: NameEditorProps): ReactNode {
  const form = useForm({
    record: { name },
    draftKey,
    validate: (values) => ({ name: !values.name.trim() && t('Name is required') }),
    submit: async ({ values, expected, idempotencyKey }) =>
      void (await onSave(values.name.trim(), expected.name ?? name, idempotencyKey)),
  });
  const { value, onChange, error: formError } = form.field('name');
  const excess = excessOf(value, LIMITS.name);
  const error = excess ?? formError ?? form.failure;

  const report = useEffectEvent((isDirty: boolean) => onDirty?.(isDirty));
  useEffect(() => report(form.isDirty), [form.isDirty]);

  return (
    <div className="name-editor">
      <div className="row">
        <input
          className="control"
          aria-label={label}
          aria-invalid={!!error}
          placeholder={label}
          autoComplete="off"
          autoFocus={!!onCancel}
          data-handles-escape={onCancel && ''}
          value={value}
          onChange={(event) => onChange(event.target.value)}
          onKeyDown={(event) => {
            if (event.key === 'Escape' && !event.nativeEvent.isComposing) onCancel?.();
            if (isPlainEnter(event)) void form.save();
          }}
          {...(excess && TOO_LONG_MARK)}
        />
        {onCancel && (
          <Button variant="ghost" onClick={onCancel}>
            {t('Cancel')}
          </Button>
        )}
        <Button disabled={form.isSaving} onClick={() => void form.save()}>
          {saveLabel}
        </Button>
      </div>
      {error && <FieldError>{error}</FieldError>}
      <ConflictDialog form={form} views={{ name: [t('Name')] }} />
    </div>
  );
}
