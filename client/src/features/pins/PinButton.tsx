import { Star } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '@contract/message-text';
import './Pins.css';
import { useLiveCache, useLive } from '@/lib/live/hooks';
import { useStudio } from '@/lib/studio';
import { toastError } from '@/lib/toasts';
import { IconButton } from '@/ui/Button';
import { isClient } from '@contract/people';
import { pinsQuery } from './queries';

/** For a project or a saved view. Clients have no sidebar. */
export function PinButton({ id }: { id: string }): ReactNode {
  const cache = useLiveCache();
  const isPinned = !!useLive(pinsQuery).data?.some((pin) => pin.id === id);
  if (isClient(useStudio().me)) return null;
  const toggle = (): Promise<unknown> =>
    isPinned ? cache.api.delete('/v1/pins/{id}', { id }) : cache.api.put('/v1/pins/{id}', { id });
  return (
    <IconButton
      className="pin-button wide-only"
      icon={Star}
      label={t('Pin to the sidebar')}
      aria-pressed={isPinned}
      onClick={() => void toggle().then(() => cache.readAgain('pin'), toastError)}
    />
  );
}
