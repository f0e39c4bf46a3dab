import { Lock } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '@contract/message-text';
import { Chip } from '@/ui/Chip';
import { AttachmentList } from '@/ui/files/Media';
import type { CommentDraft } from './comment-draft';

interface UnsentCommentProps {
  title: string;
  draft: CommentDraft;
  /** Its action buttons. */
  children: ReactNode;
}

/** Shows a comment that failed to send, so that its text is not lost. */
export function UnsentComment({ title, draft, children }: UnsentCommentProps): ReactNode {
  return (
    <div className="unsent-comment one-column" role="group" aria-label={title}>
      <div className="row row-wrap small">
        <b>{title}</b>
        {draft.isInternal && (
          <Chip tone="warning" icon={Lock}>
            {t('Internal')}
          </Chip>
        )}
        <span className="row push-right">{children}</span>
      </div>
      <p className="plain-text">{draft.content}</p>
      <AttachmentList files={draft.attachments} />
    </div>
  );
}
