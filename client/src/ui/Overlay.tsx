import * as Dialog from '@radix-ui/react-dialog';
import { type KeyboardEvent, type ReactNode, useState } from 'react';
import { isPlainEnter } from '@/lib/dom/keyboard';
import './Overlay.css';

interface OverlayProps {
  label: string;
  className: string;
  onDismiss: () => void;
  /** A click outside does not dismiss it. */
  isSticky?: boolean;
  /** Called for Enter in one of its own one-line fields. */
  onEnter?: () => void;
  children: ReactNode;
}

/** Things inside an overlay that use Escape to close themselves. */
const HANDLES_ESCAPE = '[data-handles-escape]:focus, .ce-popover--opened';

function focusFirstField(event: Event): void {
  const panel = event.currentTarget as HTMLElement;
  event.preventDefault();
  (panel.querySelector<HTMLElement>('[data-autofocus]') ?? panel).focus();
}

/** A menu item is unmounted with its menu, so the menu's button counts as the opener. */
function findOpener(): Element | null {
  const triggerId = document.activeElement
    ?.closest('[role="menu"]')
    ?.getAttribute('aria-labelledby');
  return triggerId ? document.getElementById(triggerId) : document.activeElement;
}

/** The opener may have been remounted or removed. Then the focus goes to its link, or the layer below. */
function createFocusRestorer(): (event: Event) => void {
  const opener = findOpener();
  const hrefs = [location.pathname + location.search, opener?.getAttribute('href') ?? ''];
  return (event) => {
    event.preventDefault();
    if (document.activeElement !== document.body) return;
    const layer = [...document.querySelectorAll('.overlay')].at(-1);
    const below = layer ?? document.querySelector('main');
    const links = hrefs.map((href) => below?.querySelector(`a[href="${CSS.escape(href)}"]`));
    const candidates = layer
      ? [opener === layer ? null : opener, ...links, layer]
      : [...links, opener];
    const target = candidates.find((each) => each?.isConnected && each !== document.body);
    if (target instanceof HTMLElement) target.focus();
  };
}

function isEnterInField(event: KeyboardEvent<HTMLElement>): boolean {
  const { target, currentTarget } = event;
  const isOwnField =
    target instanceof Element &&
    currentTarget.contains(target) &&
    target.matches('input.control, .title-input');
  return isOwnField && isPlainEnter(event);
}

/** The modal layer under drawers and dialogs: it traps focus, and gives it back on closing. */
export function Overlay({
  label,
  className,
  onDismiss,
  isSticky,
  onEnter,
  children,
}: OverlayProps): ReactNode {
  const [returnFocus] = useState(createFocusRestorer);
  return (
    <Dialog.Root open onOpenChange={onDismiss}>
      <Dialog.Portal>
        <Dialog.Overlay className="veil" />
        <Dialog.Content
          className={`overlay ${className}`}
          aria-describedby={undefined}
          onKeyDown={(event) => isEnterInField(event) && onEnter?.()}
          onOpenAutoFocus={focusFirstField}
          onCloseAutoFocus={returnFocus}
          onEscapeKeyDown={(event) => {
            if (event.isComposing || document.querySelector(HANDLES_ESCAPE)) event.preventDefault();
          }}
          onInteractOutside={(event) => {
            const isOnToast = event.target instanceof Element && event.target.closest('.toast');
            if (isSticky || isOnToast) event.preventDefault();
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
