// What Editor.js lacks for the keyboard and screen readers.

// It provides `requestIdleCallback` where a browser has none.
import { t } from '@contract/message-text';
import { foldText } from '@contract/text';
import '@editorjs/editorjs';

/**
 * A starting editor clears the page's selection, before the current task ends. That would take the
 * caret from someone who is typing in another field, so for that long the call does nothing.
 */
export function shieldSelection(): void {
  const selection: Partial<Selection> = window.getSelection() ?? {};
  selection.removeAllRanges = () => undefined;
  setTimeout(() => delete selection.removeAllRanges);
}

const waitingForIdle = new Set<() => void>();
const whenIdle = window.requestIdleCallback.bind(window);

// Editor.js starts listening to a new block when the browser is next idle, which it never is while
// someone types quickly. Enter would then not split the block. So its callbacks are noted as they wait.
window.requestIdleCallback = (callback, options) => {
  const run = (deadline: IdleDeadline = { didTimeout: true, timeRemaining: () => 0 }): void => {
    if (waitingForIdle.delete(run)) callback(deadline);
  };
  waitingForIdle.add(run);
  return whenIdle(run, options);
};

export function catchUpOnIdleWork(): void {
  for (const run of waitingForIdle) run();
}

export function labelParts(holder: HTMLElement, label: string): void {
  for (const block of holder.querySelectorAll(
    ':is(div[contenteditable="true"], textarea):not([role])',
  )) {
    block.setAttribute('role', 'textbox');
    block.setAttribute('aria-label', label);
    if (block instanceof HTMLTextAreaElement) block.dataset.handlesEscape = '';
  }
  for (const image of holder.querySelectorAll('img:not([alt])')) image.setAttribute('alt', '');

  for (const button of holder.querySelectorAll('.ce-inline-toolbar button')) {
    const name = button.closest<HTMLElement>('[data-item-name]')?.dataset.itemName ?? t('Format');
    button.setAttribute('aria-label', name);
  }
}

/** The "/" menu's own filter needs accents. This one also finds Bảng by `bang`, and by its English name. */
export function filterMenu({ target }: Event): void {
  const menu = target instanceof HTMLInputElement && target.closest('.ce-toolbox');
  if (!menu) return;
  const typed = ` ${foldText(target.value)}`;
  for (const item of menu.querySelectorAll<HTMLElement>('.ce-popover-item')) {
    const names = ` ${foldText(item.textContent)} ${item.dataset.itemName}`;
    item.classList.toggle('ce-popover-item--hidden', !names.includes(typed));
  }
  const isEmpty = !menu.querySelector('.ce-popover-item:not(.ce-popover-item--hidden)');
  menu
    .querySelector('.ce-popover__nothing-found-message')
    ?.classList.toggle('ce-popover__nothing-found-message--displayed', isEmpty);
}

/** Enter takes the first match in the "/" menu, and Escape leaves a code block, where Tab indents. */
export function handleKey(holder: HTMLElement, event: KeyboardEvent): void {
  const menu = holder.querySelector('.ce-toolbox .ce-popover--opened');
  if (event.key === 'Enter' && menu && !menu.querySelector('.ce-popover-item--focused')) {
    event.preventDefault();
    event.stopPropagation();
    menu.querySelector<HTMLElement>('.ce-popover-item:not(.ce-popover-item--hidden)')?.click();
  }
  if (event.key === 'Escape' && event.target instanceof HTMLTextAreaElement) {
    holder.parentElement?.querySelector<HTMLElement>('[data-after-editor]')?.focus();
  }
}
