import { TASK_PROGRESS_FILTERS } from '@contract/tasks';
import { UserRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { useUrlState } from '@/lib/url-state';
import type { Facet } from '@/ui/fields/FacetFilter';
import { UrlFilter } from '@/ui/fields/UrlFilter';
import { labelled } from '@/ui/Picker';
import { personOptions } from '../members/person-options';
import { useProject } from './project-context';

// The filters that a project's tasks and bugs share.

export const PROGRESS_FACET: Facet = {
  name: 'progress',
  title: 'Progress',
  options: labelled(TASK_PROGRESS_FILTERS, { DONE: 'Done', UNDONE: 'Undone', OVERDUE: 'Overdue' }),
};

export function AssigneeFilter(): ReactNode {
  const chosen = useUrlState().ids('assignee');
  const options = personOptions(useProject().contributors);
  return (
    <UrlFilter
      name="assignee"
      label="Assignee"
      icon={UserRound}
      options={options}
      chosen={chosen}
      isMultiple
    />
  );
}
