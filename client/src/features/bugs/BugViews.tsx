import type { ReactNode } from 'react';
import { useUrlState } from '@/lib/url-state';
import { useSelection } from '@/lib/use-selection';
import { viewModeIn } from '@/ui/ViewSwitch';
import { type BugLanes, bugsIn } from './bug-view';
import { BugBoard } from './BugBoard';
import { BugCardActions } from './BugCardActions';
import { BugList } from './BugList';

/** The kanban or the list, which share one selection. */
export function BugViews({ lanes }: { lanes: BugLanes }): ReactNode {
  const bugs = bugsIn(lanes);
  const selection = useSelection(bugs.map(({ id }) => id));
  const isList = viewModeIn(useUrlState()) === 'list';
  return (
    <BugCardActions bugs={bugs} selection={selection}>
      {isList ? <BugList lanes={lanes} selection={selection} /> : <BugBoard lanes={lanes} />}
    </BugCardActions>
  );
}
