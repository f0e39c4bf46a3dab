// Pressing a control twice by accident acts once. The second press would undo the first, repeat its
// write, close what it opened, or hit whatever has taken the control's place.

/** Controls that accept repeated presses. */
const REPEATS = '[data-repeats], .rdp-nav, .codex-editor, video';

/** What Enter or Space presses. */
const KEY_CONTROLS = 'button, [role^="menuitem"], input[type="checkbox"]';

/** The defaults of Windows and macOS, with room for a finger. */
const DOUBLE_PRESS_MS = 500;
const DOUBLE_PRESS_PX = 10;

interface Press {
  event: PointerEvent | KeyboardEvent;
  takesRepeats: boolean;
}

interface PressedButton {
  element: Element;
  /** A write that starts now was caused by this button. */
  isActing: boolean;
  unansweredWrites: number;
}

/** Cleared by the next click or keystroke. */
let pressedButton: PressedButton | undefined;

const closestTo = ({ target }: Event, selector: string): Element | null =>
  target instanceof Element ? target.closest(selector) : null;

const pressOf = (event: Press['event']): Press => ({
  event,
  takesRepeats: !!closestTo(event, REPEATS),
});

function ignore(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

function listen<Type extends keyof WindowEventMap>(
  type: Type,
  listener: (event: WindowEventMap[Type]) => void,
): void {
  window.addEventListener(type, listener, { capture: true });
}

function isDoublePress({ event: first }: Press, second: Press['event']): boolean {
  if (second.timeStamp - first.timeStamp > DOUBLE_PRESS_MS) return false;
  if (first instanceof PointerEvent && second instanceof PointerEvent)
    return Math.hypot(second.x - first.x, second.y - first.y) <= DOUBLE_PRESS_PX;
  // The first may have moved the focus, into a menu or a dialog.
  return 'key' in first && 'key' in second && first.key === second.key;
}

function ignoreDoublePresses(): void {
  let last: Press | undefined;
  /** The current press. `isDouble` is decided by time and position. */
  let current = { mayRepeat: false, isDouble: false, isTouch: false, hasNewTarget: false };

  const begin = (event: Press['event']): void => {
    const press = pressOf(event);
    const mayRepeat = press.takesRepeats && !!last?.takesRepeats;
    current = {
      mayRepeat,
      // The press after an ignored one starts a new pair.
      isDouble: !mayRepeat && !current.isDouble && !!last && isDoublePress(last, event),
      isTouch: event instanceof PointerEvent && event.pointerType === 'touch',
      hasNewTarget: event.target !== last?.event.target,
    };
    last = press;
  };

  // Radix opens menus and closes layers on pointer events, which carry no count of clicks.
  listen('pointerdown', (event) => {
    if (event.button !== 0) return;
    begin(event);
    if (current.isDouble) event.stopImmediatePropagation();
  });
  listen('pointerup', (event) => {
    if (current.isDouble) event.stopImmediatePropagation();
  });

  // Not every browser counts taps. A click that a key or a script makes has a count of 0.
  const isSecondClick = ({ detail }: MouseEvent): boolean =>
    !current.mayRepeat && detail > 0 && (detail % 2 === 0 || (current.isTouch && current.isDouble));

  // Keeps the focus where the first click put it, and still lets a double click select a word.
  listen('mousedown', (event) => {
    if (isSecondClick(event) && (current.hasNewTarget || closestTo(event, 'button, label')))
      ignore(event);
  });
  listen('click', (event) => {
    if (isSecondClick(event)) ignore(event);
  });

  listen('keydown', (event) => {
    if (event.key !== 'Enter' && event.key !== ' ') return void (last = undefined);
    if (event.repeat) {
      if ((last || closestTo(event, KEY_CONTROLS)) && !closestTo(event, REPEATS)) ignore(event);
      return;
    }
    begin(event);
    if (current.isDouble) ignore(event);
    else if (!closestTo(event, KEY_CONTROLS)) last = undefined;
  });
  // Space presses a button as it comes up.
  listen('keyup', (event) => {
    if (event.key === ' ' && current.isDouble) ignore(event);
  });
  listen('beforeinput', () => (last = undefined));
}

function releaseButton(): void {
  if (pressedButton?.unansweredWrites) pressedButton.element.removeAttribute('aria-disabled');
  pressedButton = undefined;
}

function ignoreWaitingButtons(): void {
  listen('click', (event) => {
    const element = closestTo(event, 'button');
    if (element === pressedButton?.element && pressedButton.unansweredWrites > 0)
      return ignore(event);
    releaseButton();
    if (!element || element.closest(REPEATS)) return;
    const button = { element, isActing: true, unansweredWrites: 0 };
    pressedButton = button;
    setTimeout(() => (button.isActing = false));
  });
  listen('input', releaseButton);
}

/** If a button has just started this write, it takes no further press until the write is answered. */
export function holdPressedButton(write: Promise<unknown>): void {
  const button = pressedButton;
  if (!button?.isActing) return;
  button.unansweredWrites++;
  button.element.setAttribute('aria-disabled', 'true');
  const settle = (): void => {
    if (button === pressedButton && button.unansweredWrites === 1)
      button.element.removeAttribute('aria-disabled');
    button.unansweredWrites--;
  };
  write.then(settle, settle);
}

export function installDoubleClickGuard(): void {
  ignoreDoublePresses();
  ignoreWaitingButtons();
}
