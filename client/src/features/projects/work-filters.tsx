import { TASK_PROGRESS_FILTERS } from '@contract/tasks';
import { UserRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '@contract/message-text';
import { useUrlState } from '@/lib/url-state';
import type { Facet } from '@/ui/fields/FacetFilter';
import { UrlFilter } from '@/ui/fields/UrlFilter';
import { labelled } from '@/ui/Picker';
import { personOptions } from '../members/person-options';
import { useProject } from './project-context';

// The filters that a project's tasks and bugs share.

export const PROGRESS_FACET: Facet = {
  name: 'progress',
  title: t('Progress'),
  options: labelled(TASK_PROGRESS_FILTERS, {
    DONE: t('Done'),
    UNDONE: t('Undone'),
    OVERDUE: t('Overdue'),
  }),
};

export function AssigneeFilter(): ReactNode {
  const chosen = useUrlState().ids('assignee');
  const options = personOptions(useProject().contributors);
  return (
    <UrlFilter
      name="assignee"
      label={t('Assignee')}
      icon={UserRound}
      options={options}
      chosen={chosen}
      isMultiple
    />
  );
}
