import { OctagonAlert } from 'lucide-react';
import { createContext, type ReactNode, useContext } from 'react';
import { t } from '@contract/message-text';
import { isClosedWork } from '@contract/tasks';
import type { Schemas } from '@/lib/api/types';
import { useLive } from '@/lib/live/hooks';
import { Chip } from '@/ui/Chip';
import { useProject } from '../projects/project-context';
import { blockedQuery } from './queries';

const BlockedContext = createContext<Schemas['BlockedWork'] | undefined>(undefined);

/** Reads what is blocked once for all the cards inside it. */
export function BlockedMarks({ children }: { children: ReactNode }): ReactNode {
  return (
    <BlockedContext value={useLive(blockedQuery(useProject().project.id)).data}>
      {children}
    </BlockedContext>
  );
}

export function BlockedMark({
  of: card,
}: {
  of: { id: string; status: string; week_goal_id: string | null };
}): ReactNode {
  const blocked = useContext(BlockedContext);
  const count = blocked?.records.find(({ id }) => id === card.id)?.total;
  if (isClosedWork(card) || !(count ?? blocked?.goal_ids.includes(card.week_goal_id ?? '')))
    return null;
  const title = count
    ? t('{count, plural, one {Blocked by # task or bug} other {Blocked by # tasks or bugs}}', {
        count,
      })
    : t("Blocked by its goal's blocker");
  return (
    <Chip tone="danger" icon={OctagonAlert} title={title}>
      {t('Blocked')}
    </Chip>
  );
}
