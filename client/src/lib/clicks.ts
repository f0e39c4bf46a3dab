/** For a button whose place another takes at once, where a double click would press both. */
export const onSingleClick =
  (action: () => void) =>
  ({ detail: clicks }: { detail: number }): void => {
    if (clicks < 2) action();
  };
