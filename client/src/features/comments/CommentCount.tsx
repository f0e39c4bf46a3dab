import type { CommentEntityType } from '@contract/record-kinds';
import { MessageSquare } from 'lucide-react';
import { createContext, type ReactNode, useContext, useMemo } from 'react';
import { t } from '@contract/message-text';
import { useLive } from '@/lib/live/hooks';
import { Chip } from '@/ui/Chip';
import { useProject } from '../projects/project-context';
import { commentCountsQuery } from './queries';

const CountsContext = createContext(new Map<string, number>());

/** Reads the counts once for all the cards inside it. */
export function CommentCounts({
  of,
  children,
}: {
  of: CommentEntityType;
  children: ReactNode;
}): ReactNode {
  const { data } = useLive(commentCountsQuery(useProject().project.id, of));
  const counts = useMemo(() => new Map(data?.data.map(({ id, total }) => [id, total])), [data]);
  return <CountsContext value={counts}>{children}</CountsContext>;
}

export function CommentCount({ id }: { id: string }): ReactNode {
  const total = useContext(CountsContext).get(id);
  if (!total) return null;
  return (
    <Chip
      icon={MessageSquare}
      title={t('{count, plural, one {# comment} other {# comments}}', { count: total })}
    >
      <span className="visually-hidden">{t('Comments:')} </span>
      {total}
    </Chip>
  );
}
