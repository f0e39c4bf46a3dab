import type { ReactNode } from 'react';
import { isClosed } from '@contract/projects';
import { useProject } from '@/features/projects/project-context';
import { useLive } from '@/lib/live/hooks';
import { PageBody, Toolbar } from '@/ui/Page';
import { Loaded } from '@/ui/States';
import { CreditsPanel } from './CreditsPanel';
import { ExtendedWeeks } from './ExtendedWeeks';
import { PlanWeeks, usePlanStart } from './PlanWeeks';
import { ProjectPlans } from './ProjectPlans';
import { projectPlansQuery } from './queries';

export default function ProjectResources(): ReactNode {
  const { project, canManage } = useProject();
  const plans = useLive(projectPlansQuery({ project_id: project.id, start_date: usePlanStart() }), {
    keepsPrevious: true,
  });
  return (
    <>
      <Toolbar>
        <PlanWeeks />
      </Toolbar>
      <PageBody>
        <div className="stack">
          <Loaded from={plans}>
            {({ data }) => (
              <ProjectPlans plans={data} editsBudget={canManage && !isClosed(project)} />
            )}
          </Loaded>
          {canManage && (
            <div className="plan-panels">
              <CreditsPanel />
              <ExtendedWeeks />
            </div>
          )}
        </div>
      </PageBody>
    </>
  );
}
