const CLIPPING = '.truncate, .table td';

function showInFull({ target }: MouseEvent): void {
  const text = target instanceof Element && target.closest(CLIPPING);
  if (!(text instanceof HTMLElement) || text.closest('[title]')) return;
  if (text.scrollWidth <= text.clientWidth) return;
  text.title = text.innerText;
  text.addEventListener('mouseleave', () => text.removeAttribute('title'), { once: true });
}

/** Text that ends in an ellipsis gets a tooltip with the whole of it, while the mouse is on it. */
export function installClippedTextTips(): void {
  document.addEventListener('mouseover', showInFull);
}
