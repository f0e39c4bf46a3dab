import { parseComment, plainTextOfComment } from '@contract/comment-markdown';
import { isClosed } from '@contract/projects';
import type { CommentEntityType } from '@contract/record-kinds';
import type { SortDirection } from '@contract/sorting';
import { excerptOf } from '@contract/text';
import { type ReactNode, useRef } from 'react';
import { t } from '@contract/message-text';
import type { Comment } from '@/lib/api/types';
import { useLiveList } from '@/lib/live/hooks';
import { useUrlState } from '@/lib/url-state';
import { LoadedList } from '@/ui/LoadedList';
import { Notice } from '@/ui/States';
import { type Tab, Tabs } from '@/ui/Tabs';
import { useProject } from '../projects/project-context';
import { CommentItem } from './CommentItem';
import { NewComment } from './NewComment';
import { commentsQuery } from './queries';
import { useComposer } from './use-composer';
import { useLinkedComment } from './use-linked-comment';
import './Comments.css';
import { FollowMenu } from '../follows/FollowMenu';

const ORDERS: Tab<SortDirection>[] = [
  { value: 'DESC', label: t('Latest') },
  { value: 'ASC', label: t('Oldest') },
];

export default function CommentThread({
  type,
  id,
}: {
  type: CommentEntityType;
  id: string;
}): ReactNode {
  const { project } = useProject();
  const thread = { project_id: project.id, entity_type: type, entity_id: id };
  const url = useUrlState();
  const direction = url.text('comments') === 'oldest' ? 'ASC' : 'DESC';
  const setDirection = (next: SortDirection): void =>
    url.set({ comments: next === 'ASC' ? 'oldest' : null }, { replace: true });
  const query = commentsQuery(thread, direction);
  const list = useLiveList(query);
  const linked = useLinkedComment(query, list);
  const composer = useComposer(thread, list.data?.data);
  const box = useRef<HTMLTextAreaElement>(null);
  const items = useRef<HTMLUListElement>(null);
  const isReadOnly = isClosed(project);

  const replyTo = ({ id, sender, is_internal, content, mentioned_members }: Comment): void => {
    const quote = excerptOf(plainTextOfComment(parseComment(content, mentioned_members)));
    composer.change((current) => ({ ...current, replyTo: { id, sender, is_internal, quote } }));
    box.current?.focus();
  };

  const showNewest = (): void => {
    // In the other order, a new comment would land past the end of what is loaded.
    if (list.hasMore) setDirection('DESC');
    const end = direction === 'DESC' || list.hasMore ? 'firstElementChild' : 'lastElementChild';
    setTimeout(() => items.current?.[end]?.scrollIntoView({ block: 'nearest' }));
  };

  return (
    <section className="comments" aria-label={t('Comments')}>
      <div className="comments-head row">
        <h2>
          {t('Comments')}
          {list.data && ` (${list.data.total})`}
        </h2>
        {(list.data?.total ?? 0) > 1 && (
          <Tabs
            label={t('Order of comments')}
            variant="segments"
            tabs={ORDERS}
            value={direction}
            onChange={setDirection}
          />
        )}
        {type === 'PROJECT' && <FollowMenu id={id} isInDrawer={false} />}
      </div>
      {linked.isMissing && (
        <Notice tone="warning">
          {list.hasMore
            ? t('The comment that you followed has been deleted, or is further down.')
            : t('The comment that you followed has been deleted.')}
        </Notice>
      )}
      <LoadedList
        from={list}
        skeletonRows={2}
        failureTitle={t('Cannot get comment list')}
        empty={
          <p className="muted">
            {t('No comments yet.')}
            {type === 'ISSUE' && ` ${t('Clients never see the comments on a bug.')}`}
          </p>
        }
      >
        {(data) => (
          <ul ref={items}>
            {data.map((comment) => (
              <CommentItem
                key={comment.id}
                comment={comment}
                isReadOnly={isReadOnly}
                isLinked={comment.id === linked.id}
                onReply={() => replyTo(comment)}
              />
            ))}
          </ul>
        )}
      </LoadedList>
      <NewComment
        thread={thread}
        composer={composer}
        box={box}
        isReadOnly={isReadOnly}
        onSending={showNewest}
      />
    </section>
  );
}
