import type { CommentEntityType } from '@contract/record-kinds';
import { type ReactNode } from 'react';
import { t } from '@contract/message-text';
import { lazyAndPreloaded } from '@/lib/lazy';
import { Boundary } from '@/ui/Boundary';
import { Notice, Skeleton } from '@/ui/States';

// A separate chunk, since it includes the Markdown parser.
const CommentThread = lazyAndPreloaded(() => import('./CommentThread'));

export function Comments(thread: { type: CommentEntityType; id: string }): ReactNode {
  return (
    <Boundary
      fallback={() => (
        <Notice tone="warning">
          {t('Cannot get comment list. Reload the page to try again.')}
        </Notice>
      )}
    >
      <CommentThread fallback={<Skeleton rows={2} />} {...thread} />
    </Boundary>
  );
}
