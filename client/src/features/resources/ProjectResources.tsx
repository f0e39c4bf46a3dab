import type { ReactNode } from 'react';
import { canBillProject } from '@contract/projects';
import { useProject } from '@/features/projects/project-context';
import { useLive } from '@/lib/live/hooks';
import { useStudio } from '@/lib/studio';
import { PageBody, Toolbar } from '@/ui/Page';
import { Loaded } from '@/ui/States';
import { BookButton } from './Booking';
import { BudgetChart } from './BudgetChart';
import { CreditsPanel } from './CreditsPanel';
import { ExtendedWeeks } from './ExtendedWeeks';
import { LoadLegend } from './Loads';
import { PlanWeeks, usePlanRange } from './PlanWeeks';
import { ProjectPlans } from './ProjectPlans';
import { projectPlansQuery } from './queries';

export default function ProjectResources(): ReactNode {
  const { project, canManage } = useProject();
  const { me } = useStudio();
  const range = usePlanRange();
  const { start_date, end_date } = range;
  const plans = useLive(projectPlansQuery({ project_id: project.id, start_date, end_date }), {
    keepsPrevious: true,
  });
  return (
    <>
      <Toolbar actions={<BookButton projectId={project.id} />}>
        <PlanWeeks range={range} />
      </Toolbar>
      <PageBody>
        <div className="stack">
          <Loaded from={plans}>{({ data }) => <ProjectPlans plans={data} showsBudget />}</Loaded>
          <LoadLegend />
          {canBillProject(me, project) && (
            <div className="plan-panels">
              <div className="stack">
                <CreditsPanel />
                {canManage && <ExtendedWeeks />}
              </div>
              {canManage && <BudgetChart />}
            </div>
          )}
        </div>
      </PageBody>
    </>
  );
}
