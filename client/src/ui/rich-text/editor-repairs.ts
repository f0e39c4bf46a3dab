// What Editor.js lacks for the keyboard and screen readers.

/**
 * A starting editor clears the page's selection, before the current task ends. That would take the
 * caret from someone who is typing in another field, so for that long the call does nothing.
 */
export function shieldSelection(): void {
  const selection: Partial<Selection> = window.getSelection() ?? {};
  selection.removeAllRanges = () => undefined;
  setTimeout(() => delete selection.removeAllRanges);
}

export function labelParts(holder: HTMLElement, label: string): void {
  for (const block of holder.querySelectorAll('div[contenteditable="true"], textarea')) {
    block.setAttribute('role', 'textbox');
    block.setAttribute('aria-label', label);
  }
  for (const image of holder.querySelectorAll('img')) image.alt = '';
  for (const code of holder.querySelectorAll('textarea')) code.dataset.handlesEscape = '';

  for (const button of holder.querySelectorAll('.ce-inline-toolbar button')) {
    const name = button.closest<HTMLElement>('[data-item-name]')?.dataset.itemName ?? 'Format';
    button.setAttribute('aria-label', name);
  }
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
