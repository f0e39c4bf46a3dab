import { type ReactNode, useState } from 'react';
import { weekOf } from '@contract/dates';
import { t } from '@contract/message-text';
import { LOAD_LABELS, LOADS } from '@contract/planning';
import { canManageProject } from '@contract/projects';
import { RUNNING_PROJECT_STATUSES } from '@contract/recurrence';
import { teamsQuery } from '@/features/members/queries';
import { projectOptionsQuery } from '@/features/projects/queries';
import type { Schemas } from '@/lib/api/types';
import { useLive } from '@/lib/live/hooks';
import { paths } from '@/lib/paths';
import { useStudio } from '@/lib/studio';
import { pageIn, useUrlState } from '@/lib/url-state';
import { PersonName } from '@/ui/Avatar';
import type { Facet } from '@/ui/fields/FacetFilter';
import { labelled, named } from '@/ui/Picker';
import { blankLine, LineRow } from './LineRow';
import { LoadCell } from './Loads';
import { GroupHeading, PlanGrid } from './PlanGrid';
import { usePlanRange } from './PlanWeeks';
import { PlansPage } from './PlansPage';
import { type TeammatePlan, teammatePlansQuery } from './queries';

interface TeammateProps {
  plan: TeammatePlan;
  /** The running projects that the viewer plans. */
  projects: Schemas['ProjectOption'][];
}

function Teammate({ plan, projects }: TeammateProps): ReactNode {
  const [addedIds, setAddedIds] = useState<string[]>([]);
  const others = projects.filter(({ id }) => !plan.lines.some(({ project }) => project?.id === id));
  const added = others.filter(({ id }) => addedIds.includes(id));
  const adds = {
    label: t('Plan {name} in another project', { name: plan.name }),
    options: named(others.filter((project) => !added.includes(project))),
    onPick: (id: string) => setAddedIds([...addedIds, id]),
  };
  return (
    <tbody>
      <tr className="plan-group">
        <GroupHeading href={paths.member(plan.id)} adds={adds}>
          <PersonName person={plan} />
        </GroupHeading>
        {plan.loads.map((load) => (
          <LoadCell key={load.week_time_id} load={load} />
        ))}
      </tr>
      {[...plan.lines, ...added.map((project) => blankLine(plan, project))].map((line) => (
        <LineRow key={line.project?.id ?? 'other'} line={line} names="project" />
      ))}
    </tbody>
  );
}

function Teammates({ plans }: { plans: TeammatePlan[] }): ReactNode {
  const { me } = useStudio();
  const projects = (useLive(projectOptionsQuery).data?.data ?? []).filter(
    (project) => RUNNING_PROJECT_STATUSES.includes(project.status) && canManageProject(me, project),
  );
  return (
    <PlanGrid
      label={t('Teammate')}
      weeks={plans[0]?.loads.map(({ week_time_id }) => week_time_id) ?? []}
      copies={projects.length > 0 ? { member_ids: plans.map(({ id }) => id) } : undefined}
    >
      {plans.map((plan) => (
        <Teammate key={plan.id} plan={plan} projects={projects} />
      ))}
    </PlanGrid>
  );
}

export default function TeammatesPage(): ReactNode {
  const url = useUrlState();
  const teams = useLive(teamsQuery).data?.data;
  const range = usePlanRange();
  const filter = {
    start_date: range.start_date,
    end_date: range.end_date,
    name: url.text('q'),
    team_ids: url.ids('team'),
    loads: url.choices('load', LOADS),
    page: pageIn(url),
  };
  const facets: Facet[] = [
    {
      name: 'load',
      title: t('Load in {week}', { week: weekOf(filter.start_date).label }),
      options: labelled(LOADS, LOAD_LABELS),
      isMultiple: true,
    },
    { name: 'team', title: t('Team'), options: named(teams), isMultiple: true },
  ];
  return (
    <PlansPage
      range={range}
      facets={facets}
      plans={useLive(teammatePlansQuery(filter), { keepsPrevious: true })}
    >
      {(plans) => <Teammates plans={plans} />}
    </PlansPage>
  );
}
