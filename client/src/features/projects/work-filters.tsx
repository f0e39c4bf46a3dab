import { TASK_PROGRESS_FILTERS } from '@contract/tasks';
import { UserRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { unlessEmpty, useUrlState } from '@/lib/url-state';
import type { Facet } from '@/ui/fields/FacetFilter';
import { FilterButton } from '@/ui/fields/SelectField';
import { labelled, toggled } from '@/ui/Picker';
import { personOptions } from '../members/person-options';
import { useProject } from './project-context';

// The filters that a project's tasks and bugs share.

export const PROGRESS_FACET: Facet = {
  name: 'progress',
  title: 'Progress',
  options: labelled(TASK_PROGRESS_FILTERS, { DONE: 'Done', UNDONE: 'Undone', OVERDUE: 'Overdue' }),
};

export function AssigneeFilter(): ReactNode {
  const url = useUrlState();
  const chosen = url.ids('assignee') ?? [];
  return (
    <FilterButton
      label="Assignee"
      icon={UserRound}
      staysOpen
      options={personOptions(useProject().contributors)}
      chosen={chosen}
      onPick={(id) => url.set({ assignee: unlessEmpty(toggled(chosen, id)) })}
    />
  );
}
