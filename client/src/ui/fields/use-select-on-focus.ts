import { type DOMAttributes, useRef } from 'react';

/**
 * Handlers that select a box's whole value when it is entered, so that typing replaces it. The first
 * click selects too, even if a dialog has put the focus there already; a second one places the caret.
 * They are capture handlers, which leaves the plain ones to the caller.
 */
export function useSelectOnFocus(): DOMAttributes<HTMLInputElement> {
  const stage = useRef<'untouched' | 'first-click' | 'editing'>('untouched');
  return {
    onFocusCapture: ({ currentTarget: box }) => {
      if (stage.current === 'untouched') box.select();
    },
    onMouseDownCapture: (event) => {
      // A lone 0 is always selected, so that typing replaces it.
      const selects = stage.current === 'untouched' || /^0h?$/.test(event.currentTarget.value);
      if (!selects || event.button !== 0) return;
      event.preventDefault();
      stage.current = 'first-click';
      event.currentTarget.focus();
      event.currentTarget.select();
    },
    onMouseUpCapture: (event) => {
      if (stage.current !== 'first-click') return;
      // The browser would drop the selection here.
      event.preventDefault();
      stage.current = 'editing';
    },
    onInputCapture: () => {
      stage.current = 'editing';
    },
    onBlurCapture: ({ currentTarget: box }) => {
      // It stays the active element while the user looks at another window.
      if (document.activeElement !== box) stage.current = 'untouched';
    },
  };
}
