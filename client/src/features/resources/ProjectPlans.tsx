import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { weekOf } from '@contract/dates';
import { byId, dataOf } from '@/lib/api/client';
import type { Schemas } from '@/lib/api/types';
import { formatHours } from '@/lib/format';
import { paths } from '@/lib/paths';
import { PersonName } from '@/ui/Avatar';
import { HoursCell } from './HoursCell';
import { LineRow, PlanGrid } from './PlanGrid';

type Plan = Schemas['ProjectPlan'];

function BudgetRow({ plan: { id, weeks } }: { plan: Plan }): ReactNode {
  return (
    <tr>
      <th scope="row" className="plan-line muted">
        Time budget
      </th>
      {weeks.map(({ week_time_id, planned_hours }) => (
        <td key={week_time_id}>
          <HoursCell
            label={`Time budget, ${weekOf(week_time_id).label}`}
            hours={planned_hours ?? 0}
            save={(api, hours, seen) =>
              dataOf(
                api.POST('/v1/projects/{id}/time-budget', {
                  ...byId(id),
                  body: { week_time_id, hours, expected: { hours: seen } },
                }),
              )
            }
          />
        </td>
      ))}
    </tr>
  );
}

export function ProjectPlans({
  plans,
  editsBudget,
}: {
  plans: Plan[];
  editsBudget?: boolean;
}): ReactNode {
  const editable = plans.filter(({ lines }) => lines.some(({ can_edit }) => can_edit));
  return (
    <PlanGrid
      label="Project"
      weeks={plans[0]?.weeks.map(({ week_time_id }) => week_time_id) ?? []}
      copies={editable.length > 0 ? { project_ids: editable.map(({ id }) => id) } : undefined}
    >
      {plans.map((plan) => (
        <tbody key={plan.id}>
          <tr className="plan-group">
            <th scope="rowgroup">
              <Link href={paths.project(plan.id, 'resources')}>
                <PersonName person={plan} />
              </Link>
            </th>
            {plan.weeks.map(({ week_time_id, hours, planned_hours }) => (
              <td
                key={week_time_id}
                data-tone={planned_hours !== null && hours > planned_hours ? 'warning' : undefined}
              >
                <strong>{formatHours(hours)}</strong>
                {planned_hours !== null && (
                  <span className="plan-note">of {formatHours(planned_hours)}</span>
                )}
              </td>
            ))}
          </tr>
          {editsBudget && <BudgetRow plan={plan} />}
          {plan.lines.map((line) => (
            <LineRow key={line.member.id} line={line} names="member" />
          ))}
        </tbody>
      ))}
    </PlanGrid>
  );
}
