import { type RefObject, useEffect, useRef } from 'react';

function markHiddenEnds(strip: HTMLElement): void {
  const { scrollLeft, scrollWidth, clientWidth } = strip;
  strip.toggleAttribute('data-more-before', scrollLeft > 1);
  strip.toggleAttribute('data-more-after', scrollLeft + clientWidth < scrollWidth - 1);
}

/** Not `scrollIntoView`, which would move the page as well. */
function centerSelected(strip: HTMLElement): void {
  const tab = strip.querySelector('[aria-selected="true"]')?.getBoundingClientRect();
  const frame = strip.getBoundingClientRect();
  if (tab) strip.scrollLeft += tab.left - frame.left - (frame.width - tab.width) / 2;
}

/** In a strip too narrow for its tabs, keeps the selected one in view and marks the ends that hide more. */
export function useTabStrip(selected: string, count: number): RefObject<HTMLDivElement | null> {
  const ref = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const strip = ref.current;
    if (!strip) return;
    const mark = (): void => markHiddenEnds(strip);
    const observer = new ResizeObserver(() => {
      centerSelected(strip);
      mark();
    });
    // A tab grows when its badge arrives.
    for (const element of [strip, ...strip.children]) observer.observe(element);
    strip.addEventListener('scroll', mark);
    return () => {
      observer.disconnect();
      strip.removeEventListener('scroll', mark);
    };
  }, [selected, count]);
  return ref;
}
