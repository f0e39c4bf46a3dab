import { type ReactNode, useEffect, useEffectEvent, useRef } from 'react';
import { t } from '@contract/message-text';
import type { LiveListResult } from '@/lib/live/hooks';
import { Button } from './Button';

/** Loads more of a list as its end scrolls into view, or when pressed. */
export function ShowMore({ list }: { list: LiveListResult<unknown> }): ReactNode {
  const button = useRef<HTMLButtonElement>(null);
  const showMore = useEffectEvent(() => list.showMore());
  const shown = list.data?.data.length;

  useEffect(() => {
    if (!button.current) return;
    const observer = new IntersectionObserver(
      (entries) => entries.some((entry) => entry.isIntersecting) && showMore(),
    );
    observer.observe(button.current);
    return () => observer.disconnect();
  }, [shown, list.hasMore]);

  if (!list.hasMore) return null;
  return (
    <Button ref={button} variant="ghost" data-repeats onClick={list.showMore}>
      {t('Show more')}
    </Button>
  );
}
