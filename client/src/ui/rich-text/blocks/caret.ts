/** Gives the caret a place after bold or a link. Without it, a browser goes on typing inside them. */
export const CARET_PLACEHOLDER = '\ufeff';

export interface Caret {
  range: Range;
  /** The paragraph, cell or list item that it is in. */
  box: HTMLElement;
}

export function caretIn(holder: HTMLElement): Caret | undefined {
  const selection = window.getSelection();
  const range = selection?.rangeCount ? selection.getRangeAt(0) : undefined;
  const node = range?.commonAncestorContainer;
  const element = node instanceof Element ? node : node?.parentElement;
  const box = element?.closest<HTMLElement>('[contenteditable="true"]');
  return range && box && holder.contains(box) ? { range, box } : undefined;
}

export function textNodesIn(root: Node): Text[] {
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const nodes: Text[] = [];
  while (walker.nextNode()) nodes.push(walker.currentNode as Text);
  return nodes;
}

/** From one place in the box's text to another, across its tags. */
export function rangeIn(box: Node, start: number, end: number): Range {
  const range = new Range();
  range.selectNodeContents(box);
  let before = 0;
  for (const node of textNodesIn(box)) {
    const after = before + node.length;
    if (start >= before && start <= after) range.setStart(node, start - before);
    if (end <= after) {
      range.setEnd(node, end - before);
      break;
    }
    before = after;
  }
  return range;
}

export function htmlOf(fragment: DocumentFragment): string {
  const holder = document.createElement('div');
  holder.append(fragment);
  return holder.innerHTML;
}

export function textBefore({ range, box }: Caret): string {
  const before = range.cloneRange();
  before.setStart(box, 0);
  return before.toString().replaceAll('\u00a0', ' ');
}

/** Takes out what follows the caret in its box, and returns it as HTML. */
export function cutAfter({ range, box }: Caret): string {
  const after = range.cloneRange();
  after.setEnd(box, box.childNodes.length);
  return htmlOf(after.extractContents());
}

export function putCaretAfter(node: ChildNode): void {
  const place = node instanceof Text ? node : new Text(CARET_PLACEHOLDER);
  if (place !== node) node.after(place);
  window.getSelection()?.collapse(place, place.length);
}

/** Removes the placeholder once there is other text, or before Backspace would delete it. */
export function removeCaretPlaceholder(isDeleting: boolean): void {
  const node = window.getSelection()?.anchorNode;
  if (!(node instanceof Text) || !node.data.includes(CARET_PLACEHOLDER)) return;
  if (isDeleting || node.length > 1) node.deleteData(node.data.indexOf(CARET_PLACEHOLDER), 1);
}
