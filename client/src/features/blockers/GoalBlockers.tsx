import type { ReactNode } from 'react';
import type { Goal } from '@/lib/api/types';
import { useDrawers } from '@/lib/drawers';
import { useLiveList } from '@/lib/live/hooks';
import { ListSection } from '@/ui/ListSection';
import { ShowMore } from '@/ui/ShowMore';
import { BlockerIcon } from './blocker-icons';
import { BlockerRow } from './BlockerRow';
import { blockersQuery } from './queries';

export default function GoalBlockers({ goal }: { goal: Goal }): ReactNode {
  const drawers = useDrawers();
  const list = useLiveList(blockersQuery({ project_id: goal.project_id, week_goal_id: goal.id }));
  if (!list.data?.total) return null;
  return (
    <ListSection title="Blockers" icon={<BlockerIcon />} total={list.data.total}>
      {list.data.data.map((blocker) => (
        <BlockerRow
          key={blocker.id}
          blocker={blocker}
          href={drawers.nestedHrefOf('blocker', blocker.id)}
        />
      ))}
      <ShowMore list={list} />
    </ListSection>
  );
}
