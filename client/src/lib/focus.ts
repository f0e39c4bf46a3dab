import { type RefObject, useEffect, useRef } from 'react';

/** Gives the focus a home if it was left on something that has since been removed. */
export function focusIfLost(find: () => HTMLElement | null | undefined): void {
  setTimeout(() => {
    // A dialog takes the focus itself when it is lost inside it.
    if (document.activeElement?.matches('body, [role="dialog"]')) find()?.focus();
  });
}

/** For a button that gives way to an editor, and takes the focus back when the editor closes. */
export function useFocusAfter(isEditing: boolean): RefObject<HTMLButtonElement | null> {
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    const findButton = (): HTMLElement | null => button.current;
    if (isEditing) return () => focusIfLost(findButton);
  }, [isEditing]);
  return button;
}
