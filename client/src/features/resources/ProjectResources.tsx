import type { ReactNode } from 'react';
import { useProject } from '@/features/projects/project-context';
import { useLive } from '@/lib/live/hooks';
import { PageBody, Toolbar } from '@/ui/Page';
import { Loaded } from '@/ui/States';
import { BudgetChart } from './BudgetChart';
import { CreditsPanel } from './CreditsPanel';
import { ExtendedWeeks } from './ExtendedWeeks';
import { LoadLegend } from './Loads';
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
      <Toolbar actions={<LoadLegend />}>
        <PlanWeeks />
      </Toolbar>
      <PageBody>
        <div className="stack">
          <Loaded from={plans}>{({ data }) => <ProjectPlans plans={data} showsBudget />}</Loaded>
          {canManage && (
            <div className="plan-panels">
              <div className="stack">
                <CreditsPanel />
                <ExtendedWeeks />
              </div>
              <BudgetChart />
            </div>
          )}
        </div>
      </PageBody>
    </>
  );
}
