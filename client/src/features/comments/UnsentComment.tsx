import { Lock } from 'lucide-react';
import type { ReactNode } from 'react';
import { Chip } from '@/ui/Chip';
import { AttachmentList } from '@/ui/files/Media';
import type { CommentDraft } from './comment-draft';

interface UnsentCommentProps {
  title: string;
  draft: CommentDraft;
  /** What can be done with it. */
  children: ReactNode;
}

/** Text that is in no box and not in the thread, shown so that it is not lost. */
export function UnsentComment({ title, draft, children }: UnsentCommentProps): ReactNode {
  return (
    <div className="unsent-comment" role="group" aria-label={title}>
      <div className="row row-wrap small">
        <b>{title}</b>
        {draft.isInternal && (
          <Chip tone="warning" icon={Lock}>
            Internal
          </Chip>
        )}
        <span className="row push-right">{children}</span>
      </div>
      <p className="plain-text">{draft.content}</p>
      <AttachmentList files={draft.attachments} />
    </div>
  );
}
