import { Component, type ReactNode } from 'react';

/** Enough that one which has really moved is outvoted. */
const ANCHORS = 3;

interface Props {
  /** Whatever follows this element among its siblings is kept in place. */
  after: () => Element | null;
  isOn: boolean;
  /** When this changes, it is kept in place even if not `isOn`. */
  phase: unknown;
  children: ReactNode;
}

interface Snapshot {
  scroller: Element;
  anchors: { element: Element; top: number }[];
}

const topOf = (element: Element): number => element.getBoundingClientRect().top;

function scrollerOf({ parentElement: parent }: Element): Element {
  if (!parent) return document.documentElement;
  return parent.scrollTop > 0 ? parent : scrollerOf(parent);
}

/**
 * Scrolls so that what is in view stays where it was when things above it change size. The browser's
 * own anchoring comes a frame late for the drag library. A class, as no hook runs before a commit.
 */
export class KeptInPlace extends Component<Props> {
  override getSnapshotBeforeUpdate(before: Props): Snapshot | null {
    const { after, isOn, phase } = this.props;
    const start = isOn || phase !== before.phase ? after() : null;
    if (!start) return null;

    const scroller = scrollerOf(start);
    const anchors: Snapshot['anchors'] = [];
    let element = start.nextElementSibling;
    for (; element && anchors.length < ANCHORS; element = element.nextElementSibling) {
      const top = topOf(element);
      if (top > innerHeight) break;
      if (top >= topOf(scroller) && element.hasChildNodes()) anchors.push({ element, top });
    }
    return scroller.scrollTop > 0 ? { scroller, anchors } : null;
  }

  override componentDidUpdate(_props: Props, _state: unknown, snapshot: Snapshot | null): void {
    if (!snapshot) return;
    const shifts = snapshot.anchors
      .filter(({ element }) => element.isConnected)
      .map(({ element, top }) => topOf(element) - top)
      .sort((a, b) => a - b);
    const shift = shifts[Math.floor(shifts.length / 2)];
    if (shift) snapshot.scroller.scrollTop += shift;
  }

  override render(): ReactNode {
    return this.props.children;
  }
}
