const LONGEST_WAIT_MS = 5000;

const TEXT_FIELD = 'textarea, input:not([type="checkbox"])';

/**
 * For a shortcut that opens a text field whose code or data may still be on its way. What is typed meanwhile
 * goes into that field, with a closing Enter, instead of running as further shortcuts.
 */
export function holdTyping(): void {
  const listeners = new AbortController();
  const options = { capture: true, signal: listeners.signal };
  const stop = (): void => listeners.abort();
  let text = '';
  let isSent = false;

  const hold = (event: KeyboardEvent): void => {
    const { key, ctrlKey, metaKey } = event;
    if (key === 'Escape') return stop();
    const isCharacter = [...key].length === 1;
    if (ctrlKey || metaKey || !(isCharacter || key === 'Backspace' || key === 'Enter')) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    if (isSent) return;
    if (key === 'Enter') isSent = true;
    else text = isCharacter ? text + key : [...text].slice(0, -1).join('');
  };

  const handOver = ({ target }: FocusEvent): void => {
    // A drawer takes the focus itself while it loads.
    if (!(target instanceof HTMLElement) || target.matches('.overlay')) return;
    stop();
    if (!target.matches(TEXT_FIELD) || !text) return;
    // After the render that gave the focus. Enter must then find the text drawn.
    queueMicrotask(() => document.execCommand('insertText', false, text));
    // eslint-disable-next-line weekline/no-bare-text -- a key's name
    const enter = new KeyboardEvent('keydown', { key: 'Enter', bubbles: true, cancelable: true });
    if (isSent) setTimeout(() => target.dispatchEvent(enter));
  };

  addEventListener('keydown', hold, options);
  addEventListener('focusin', handOver, options);
  addEventListener('pointerdown', stop, options);
  setTimeout(stop, LONGEST_WAIT_MS);
}
