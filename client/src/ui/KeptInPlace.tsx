import { Component, type ReactNode } from 'react';

/** Several anchors, so that one which really moved does not decide the scroll. */
const ANCHORS = 3;

interface Props {
  /** The spacer that comes before the items, or null to keep nothing in place. */
  spacer: () => HTMLElement | null;
  children: ReactNode;
}

interface Anchor {
  element: Element;
  bottom: number;
}

const bottomOf = (element: Element): number => element.getBoundingClientRect().bottom;

function scrollerOf({ parentElement: parent }: Element): Element {
  if (!parent) return document.documentElement;
  return /auto|scroll/.test(getComputedStyle(parent).overflowY) ? parent : scrollerOf(parent);
}

/** The first items in view, or the list's end if all of it has been scrolled past. */
function anchorsAfter(spacer: Element): Anchor[] {
  const edge = scrollerOf(spacer).getBoundingClientRect().top;
  const all = [...(spacer.parentElement?.children ?? [])].map((element) => ({
    element,
    bottom: bottomOf(element),
  }));
  if (all.every(({ bottom }) => bottom <= edge)) return all.slice(-1);
  return all
    .filter(
      ({ element, bottom }) => element.hasChildNodes() && bottom > edge && bottom < innerHeight,
    )
    .slice(0, ANCHORS);
}

/**
 * Scrolls so that what is in view stays where it was when things above it change size. The browser's
 * own anchoring comes too late for the drag library. A class, as no hook runs before a commit.
 */
export class KeptInPlace extends Component<Props> {
  override getSnapshotBeforeUpdate(): Anchor[] {
    const spacer = this.props.spacer();
    return spacer ? anchorsAfter(spacer) : [];
  }

  override componentDidUpdate(_props: Props, _state: unknown, anchors: Anchor[]): void {
    const spacer = this.props.spacer();
    if (!spacer) return;
    const scroller = scrollerOf(spacer);
    // At the very top, what is added above should come into view.
    if (scroller.scrollTop === 0 && spacer.offsetHeight === 0) return;

    const shifts = anchors
      .filter(({ element }) => element.isConnected)
      .map(({ element, bottom }) => bottomOf(element) - bottom)
      .sort((a, b) => a - b);
    const shift = shifts[Math.floor(shifts.length / 2)];
    if (shift) scroller.scrollTop += shift;
  }

  override render(): ReactNode {
    return this.props.children;
  }
}
