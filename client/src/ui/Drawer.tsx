import { X } from 'lucide-react';
import { type ReactNode, useEffect, useEffectEvent } from 'react';
import { classes } from '@/lib/format';
import type { FormStatus } from '@/lib/forms/use-form';
import { Button, IconButton } from './Button';
import { confirm } from './Confirmation';
import { Overlay } from './Overlay';
import { Notice } from './States';
import './Drawer.css';

/** Asks before unsaved changes are left behind, and discards them if the person agrees. */
export async function leaveForm(form: FormStatus | undefined, leave: () => void): Promise<void> {
  if (form?.isDirty) {
    const message = "The changes that you made won't be saved";
    if (!(await confirm({ title: 'Want to close this?', message }))) return;
    form.discard();
  }
  leave();
}

function useFormShortcuts(form: FormStatus | undefined, canSave: boolean): void {
  const saveOnShortcut = useEffectEvent((event: KeyboardEvent) => {
    if (!(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== 's') return;
    event.preventDefault();
    if (canSave && !document.querySelector('.modal')) void form?.save();
  });
  const warnIfDirty = useEffectEvent((event: BeforeUnloadEvent) => {
    if (!form?.isDirty) return;
    event.preventDefault();
    event.returnValue = 'You have unsave changes';
  });

  useEffect(() => {
    const listeners = new AbortController();
    const { signal } = listeners;
    window.addEventListener('keydown', (event) => saveOnShortcut(event), { signal, capture: true });
    window.addEventListener('beforeunload', (event) => warnIfDirty(event), { signal });
    return () => listeners.abort();
  }, []);
}

interface DrawerProps {
  label: string;
  onClose: () => void;
  form?: FormStatus;
  isReadOnly?: boolean;
  /** Names the button of a form that makes something new, which can be sent unchanged. */
  createLabel?: string;
  isNarrow?: boolean;
  /** The left of the top bar; the label by default. */
  heading?: ReactNode;
  actions?: ReactNode;
  /** Above the content and, on a phone, above the properties too. */
  title?: ReactNode;
  properties?: ReactNode;
  children: ReactNode;
}

/** The one drawer: it guards unsaved changes and saves on Ctrl+S. */
export function Drawer(props: DrawerProps): ReactNode {
  const { label, form, isReadOnly, createLabel, properties } = props;
  const canSave = !!form && !isReadOnly && (form.isDirty || !!createLabel);
  const close = (): void => void leaveForm(form, props.onClose);
  useFormShortcuts(form, canSave);

  return (
    <Overlay
      label={label}
      className={classes('drawer', props.isNarrow && 'drawer-narrow')}
      onDismiss={close}
    >
      <div className="drawer-bar row">
        {props.heading ?? <h2>{label}</h2>}
        <div className="drawer-actions row push-right">
          {props.actions}
          <IconButton icon={X} label="Close" onClick={close} />
        </div>
      </div>

      <div className={classes('drawer-body', !!properties && 'drawer-split')}>
        {props.title && <div className="drawer-title stack">{props.title}</div>}
        {properties && <div className="drawer-properties">{properties}</div>}
        <div className="drawer-content stack">{props.children}</div>
      </div>

      {form?.failure && <Notice>{form.failure}</Notice>}
      {form && (
        <div className="drawer-bar drawer-foot row">
          <span className="muted small" role="status">
            {form.isDirty && 'Unsaved changes'}
          </span>
          <Button className="push-right" onClick={close}>
            {canSave ? 'Cancel' : 'Close'}
          </Button>
          {!isReadOnly && (
            <Button
              variant="primary"
              disabled={!canSave || form.isSaving}
              onClick={() => void form.save()}
            >
              {createLabel ?? 'Save'}
              <kbd className="wide-only" aria-hidden>
                Ctrl S
              </kbd>
            </Button>
          )}
        </div>
      )}
    </Overlay>
  );
}
