import type { ReactNode } from 'react';
import { t } from '@contract/message-text';
import type { Goal } from '@/lib/api/types';
import { useDrawers } from '@/lib/drawers';
import { useLiveList } from '@/lib/live/hooks';
import { LiveSection } from '@/ui/ListSection';
import { BlockerIcon } from './blocker-icons';
import { BlockerRow } from './BlockerRow';
import { blockersQuery } from './queries';

export default function GoalBlockers({ goal }: { goal: Goal }): ReactNode {
  const drawers = useDrawers();
  const list = useLiveList(blockersQuery({ project_id: goal.project_id, week_goal_id: goal.id }));
  if (!list.data) return null;
  return (
    <LiveSection title={t('Blockers')} icon={<BlockerIcon />} list={list}>
      {(blocker) => (
        <BlockerRow
          key={blocker.id}
          blocker={blocker}
          href={drawers.nestedHrefOf('blocker', blocker.id)}
        />
      )}
    </LiveSection>
  );
}
