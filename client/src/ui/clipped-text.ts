const CLIPPING = '.name, .truncate, .table td';

function showInFull({ target }: MouseEvent): void {
  const text = target instanceof Element && target.closest(CLIPPING);
  if (!(text instanceof HTMLElement) || text.closest('[title]')) return;
  const { name } = text.dataset;
  if (!name && text.scrollWidth <= text.clientWidth) return;
  text.title = name ?? text.innerText;
  text.addEventListener('mouseleave', () => text.removeAttribute('title'), { once: true });
}

/** A name, or text that ends in an ellipsis, gets a tooltip with the whole of it, while the mouse is on it. */
export function installClippedTextTips(): void {
  document.addEventListener('mouseover', showInFull);
}
