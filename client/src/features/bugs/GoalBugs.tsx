import { BugIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '@contract/message-text';
import type { Goal } from '@/lib/api/types';
import { useDrawers } from '@/lib/drawers';
import { useLiveList } from '@/lib/live/hooks';
import { useStudio } from '@/lib/studio';
import { LiveSection } from '@/ui/ListSection';
import { BugRow } from './BugRow';
import { bugsQuery } from './queries';
import { nameOfFeature } from './feature-names';

export default function GoalBugs({ goal }: { goal: Goal }): ReactNode {
  const drawers = useDrawers();
  const list = useLiveList(
    bugsQuery({ project_id: goal.project_id, week_goal_id: goal.id }, useStudio().today),
  );
  if (!list.data) return null;
  return (
    <LiveSection title={t('Bugs')} icon={<BugIcon data-tone="danger" aria-hidden />} list={list}>
      {(bug) => (
        <BugRow
          key={bug.id}
          bug={bug}
          note={nameOfFeature(bug.feature_info)}
          href={drawers.nestedHrefOf('bug', bug.id)}
        />
      )}
    </LiveSection>
  );
}
