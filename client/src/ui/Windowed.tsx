import {
  type ReactNode,
  useDeferredValue,
  useEffect,
  useEffectEvent,
  useRef,
  useState,
} from 'react';
import { sumOf } from '@contract/numbers';
import { useFrozen } from '@/lib/use-frozen';
import { KeptInPlace } from './KeptInPlace';

/** A list up to this long is rendered whole, so that the browser's own search finds all of it. */
const LONGEST_WHOLE = 200;
/** The window moves by this many items, and reaches twice as many past what is in view. */
const STEP = 5;
/** The drag library allows no new items during a drag, so the window widens first and then stays fixed. */
const DRAG_REACH = 80;

interface View {
  first: number;
  last: number;
  heights: Map<string, number>;
}

interface WindowedProps<Item> {
  items: Item[];
  /** The estimated height of an item that has not been rendered. */
  usualHeight: number;
  isDragging: boolean;
  /** One element for each item. */
  children: (item: Item, index: number) => ReactNode;
}

function heightsAfter(spacer: Element, ids: string[]): [string, number][] {
  let element = spacer;
  return ids.map((id) => {
    element = element.nextElementSibling ?? element;
    const margin = parseFloat(getComputedStyle(element).marginBottom);
    return [id, element.getBoundingClientRect().height + margin];
  });
}

/** Renders only the part of a long list that is near the screen, whichever ancestor scrolls it. */
export function Windowed<Item extends { id: string }>({
  items,
  usualHeight,
  isDragging,
  children,
}: WindowedProps<Item>): ReactNode {
  const spacer = useRef<HTMLDivElement>(null);
  const [view, setView] = useState<View>({ first: 0, last: LONGEST_WHOLE, heights: new Map() });
  const { first, last } = useFrozen(view, isDragging);
  const isLong = items.length > LONGEST_WHOLE;
  const reach = isDragging ? DRAG_REACH : 2 * STEP;
  const start = isLong ? Math.max(0, first - reach) : 0;
  // A screenful is painted first, and the rest just after.
  const isOpening = useDeferredValue(false, true) && !isDragging;
  const whole = isLong ? last + reach : items.length;
  const end = isOpening ? Math.ceil(innerHeight / usualHeight) : whole;
  const drawn = items.slice(start, end);

  const heightOf = (some: Item[], heights = view.heights): number =>
    sumOf(some.map(({ id }) => heights.get(id) ?? usualHeight));

  const follow = useEffectEvent(() => {
    if (!spacer.current) return;
    const ids = drawn.map(({ id }) => id);
    const heights = new Map([...view.heights, ...heightsAfter(spacer.current, ids)]);
    let bottom =
      spacer.current.getBoundingClientRect().bottom - heightOf(items.slice(0, start), heights);
    const bottoms = items.map((item) => (bottom += heightOf([item], heights)));
    const stepsAbove = (y: number): number => bottoms.filter((each) => each < y).length / STEP;

    const next = {
      first: Math.floor(stepsAbove(0)) * STEP,
      last: Math.ceil(stepsAbove(innerHeight)) * STEP,
    };
    if (next.first !== view.first || next.last !== view.last) setView({ ...next, heights });
  });

  useEffect(() => {
    if (!isLong) return;
    const listener = (): void => follow();
    const frame = requestAnimationFrame(listener);
    addEventListener('scroll', listener, { capture: true, passive: true });
    addEventListener('resize', listener);
    return () => {
      cancelAnimationFrame(frame);
      removeEventListener('scroll', listener, { capture: true });
      removeEventListener('resize', listener);
    };
  }, [isLong, isDragging, items.length]);

  const standingFor = (hidden: Item[]): object => ({
    height: isDragging ? 0 : heightOf(hidden),
    overflowAnchor: 'none',
  });
  return (
    <KeptInPlace spacer={() => (isLong ? spacer.current : null)}>
      <div ref={spacer} style={standingFor(items.slice(0, start))} />
      {drawn.map((item, index) => children(item, start + index))}
      <div style={standingFor(items.slice(end))} />
    </KeptInPlace>
  );
}
