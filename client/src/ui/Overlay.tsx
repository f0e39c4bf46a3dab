import * as Dialog from '@radix-ui/react-dialog';
import { type KeyboardEventHandler, type ReactNode, useState } from 'react';
import './Overlay.css';

interface OverlayProps {
  label: string;
  className: string;
  onDismiss: () => void;
  onKeyDown?: KeyboardEventHandler;
  children: ReactNode;
}

/** Things inside an overlay that use Escape to close themselves. */
const HANDLES_ESCAPE = '[data-handles-escape]:focus, .ce-popover--opened';

function focusFirstField(event: Event): void {
  const panel = event.currentTarget as HTMLElement;
  event.preventDefault();
  (panel.querySelector<HTMLElement>('[data-autofocus]') ?? panel).focus();
}

/** The modal layer under drawers and dialogs: it traps focus, and gives it back on closing. */
export function Overlay({
  label,
  className,
  onDismiss,
  onKeyDown,
  children,
}: OverlayProps): ReactNode {
  const [opener] = useState(() => document.activeElement);
  return (
    <Dialog.Root open onOpenChange={onDismiss}>
      <Dialog.Portal>
        <Dialog.Overlay className="veil" />
        <Dialog.Content
          className={`overlay ${className}`}
          aria-describedby={undefined}
          onKeyDown={onKeyDown}
          onOpenAutoFocus={focusFirstField}
          onCloseAutoFocus={(event) => {
            event.preventDefault();
            if (opener instanceof HTMLElement && document.activeElement === document.body)
              opener.focus();
          }}
          onEscapeKeyDown={(event) => {
            if (event.isComposing || document.querySelector(HANDLES_ESCAPE)) event.preventDefault();
          }}
          onInteractOutside={(event) => {
            if (event.target instanceof Element && event.target.closest('.toast'))
              event.preventDefault();
          }}
        >
          <Dialog.Title asChild>
            <span hidden>{label}</span>
          </Dialog.Title>
          {children}
        </Dialog.Content>
      </Dialog.Portal>
    </Dialog.Root>
  );
}
