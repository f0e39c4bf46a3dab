import { type RefObject, useEffect, useRef } from 'react';

/** Moves the focus here if the focused element was removed. */
export function focusIfLost(find: () => HTMLElement | null | undefined): void {
  setTimeout(() => {
    // A dialog takes the focus itself when it is lost inside it.
    if (document.activeElement?.matches('body, [role="dialog"]')) find()?.focus();
  });
}

/** Returns the focus to a button when the editor that replaced it closes. */
export function useFocusAfter(isEditing: boolean): RefObject<HTMLButtonElement | null> {
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    const findButton = (): HTMLElement | null => button.current;
    if (isEditing) return () => focusIfLost(findButton);
  }, [isEditing]);
  return button;
}
