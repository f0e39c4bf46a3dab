import type { ReactNode } from 'react';
import { t } from '@contract/message-text';
import { PROJECT_STATUSES, PROJECT_TYPES } from '@contract/projects';
import { RUNNING_PROJECT_STATUSES } from '@contract/recurrence';
import { STATUS_OPTIONS, TYPE_OPTIONS } from '@/features/projects/project-labels';
import { useLive } from '@/lib/live/hooks';
import { pageIn, useUrlState } from '@/lib/url-state';
import type { Facet } from '@/ui/fields/FacetFilter';
import { PlansPage } from './PlansPage';
import { usePlanStart } from './PlanWeeks';
import { ProjectPlans } from './ProjectPlans';
import { projectPlansQuery } from './queries';

const FACETS: Facet[] = [
  { name: 'status', title: t('Status'), options: STATUS_OPTIONS, isMultiple: true },
  { name: 'type', title: t('Type'), options: TYPE_OPTIONS, isMultiple: true },
];

export default function ProjectPlansPage(): ReactNode {
  const url = useUrlState();
  const filter = {
    start_date: usePlanStart(),
    name: url.text('q'),
    statuses: url.choices('status', PROJECT_STATUSES) ?? RUNNING_PROJECT_STATUSES,
    types: url.choices('type', PROJECT_TYPES),
    page: pageIn(url),
  };
  return (
    <PlansPage facets={FACETS} plans={useLive(projectPlansQuery(filter), { keepsPrevious: true })}>
      {(plans) => <ProjectPlans plans={plans} />}
    </PlansPage>
  );
}
