const CONTROLS =
  'button, a[href], summary, label, input:is([type="checkbox"], [type="radio"]), [role^="menuitem"], [role="option"], [role="switch"]';

/**
 * A double click counts as one click. Its second half would undo the first, repeat a write, or press
 * whatever has taken the control's place. Controls inside `data-repeats` take every click.
 */
export function installDoubleClickGuard(): void {
  const ignoreRepeat = (event: MouseEvent): void => {
    const control = event.target instanceof Element && event.target.closest(CONTROLS);
    if (event.detail < 2 || !control || control.closest('[data-repeats]')) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  window.addEventListener('click', ignoreRepeat, { capture: true });
}
