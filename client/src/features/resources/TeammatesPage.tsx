import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { OTHER_WORK } from '@contract/planning';
import { teamsQuery } from '@/features/members/queries';
import type { Schemas } from '@/lib/api/types';
import { useLive } from '@/lib/live/hooks';
import { paths } from '@/lib/paths';
import { pageIn, useUrlState } from '@/lib/url-state';
import { PersonName } from '@/ui/Avatar';
import { named } from '@/ui/fields/Picker';
import { LineRow, LoadCell, PlanGrid } from './PlanGrid';
import { PlansPage } from './PlansPage';
import { usePlanStart } from './PlanWeeks';
import { teammatePlansQuery } from './queries';

function Teammates({ plans }: { plans: Schemas['TeammatePlan'][] }): ReactNode {
  const canEdit = plans.some(({ lines }) => lines.some(({ can_edit }) => can_edit));
  return (
    <PlanGrid
      label="Teammate"
      weeks={plans[0]?.loads.map(({ week_time_id }) => week_time_id) ?? []}
      copies={canEdit ? { member_ids: plans.map(({ id }) => id) } : undefined}
    >
      {plans.map((plan) => (
        <tbody key={plan.id}>
          <tr className="plan-group">
            <th scope="rowgroup">
              <Link href={paths.member(plan.id)}>
                <PersonName person={plan} />
              </Link>
            </th>
            {plan.loads.map((load) => (
              <LoadCell key={load.week_time_id} load={load} />
            ))}
          </tr>
          {plan.lines.map((line) => (
            <LineRow key={line.project?.id ?? OTHER_WORK} line={line} names="project" />
          ))}
        </tbody>
      ))}
    </PlanGrid>
  );
}

export default function TeammatesPage(): ReactNode {
  const url = useUrlState();
  const teams = useLive(teamsQuery).data?.data;
  const filter = {
    start_date: usePlanStart(),
    name: url.text('q'),
    team_ids: url.ids('team'),
    page: pageIn(url),
  };
  return (
    <PlansPage
      facets={[{ name: 'team', title: 'Team', options: named(teams), isMultiple: true }]}
      plans={useLive(teammatePlansQuery(filter), { keepsPrevious: true })}
    >
      {(plans) => <Teammates plans={plans} />}
    </PlansPage>
  );
}
