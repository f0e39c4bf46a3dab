import type { ReactNode } from 'react';
import { useLive } from '@/lib/live/hooks';
import { useUrlState } from '@/lib/url-state';
import { usePlanRange } from './PlanWeeks';
import { PlansPage } from './PlansPage';
import { ProjectPlans } from './ProjectPlans';
import { PROJECT_FACETS, projectFilterIn } from './project-filter';
import { projectPlansQuery } from './queries';

export default function ProjectPlansPage(): ReactNode {
  const range = usePlanRange();
  const plans = useLive(projectPlansQuery(projectFilterIn(useUrlState(), range)), {
    keepsPrevious: true,
  });
  return (
    <PlansPage range={range} facets={PROJECT_FACETS} plans={plans}>
      {(data) => <ProjectPlans plans={data} />}
    </PlansPage>
  );
}
