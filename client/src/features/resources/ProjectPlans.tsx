import { type ReactNode, useState } from 'react';
import { weekOf } from '@contract/dates';
import { t } from '@contract/message-text';
import { personOptions } from '@/features/members/person-options';
import { memberOptionsQuery } from '@/features/members/queries';
import type { Schemas } from '@/lib/api/types';
import { formatHours } from '@/lib/format';
import { useLive } from '@/lib/live/hooks';
import { onlyIf } from '@/lib/live/live-query';
import { paths } from '@/lib/paths';
import { ProjectName } from '@/ui/Avatar';
import { HoursCell } from '@/ui/fields/HoursCell';
import { blankLine, LineRow } from './LineRow';
import { Tentative } from './Loads';
import { GroupHeading, PlanGrid } from './PlanGrid';
import { teammatePlansQuery } from './queries';

type Plan = Schemas['ProjectPlan'];

function BudgetRow({ plan: { id, weeks } }: { plan: Plan }): ReactNode {
  return (
    <tr>
      <th scope="row" className="plan-line muted">
        {t('Time budget')}
      </th>
      {weeks.map(({ week_time_id, planned_hours }) => (
        <td key={week_time_id}>
          <HoursCell
            kind="plan"
            label={t('Time budget, {week}', { week: weekOf(week_time_id).label })}
            hours={planned_hours ?? 0}
            save={(api, hours, seen) =>
              api.post('/v1/projects/{id}/time-budget', {
                id,
                body: { week_time_id, hours, expected: { hours: seen } },
              })
            }
          />
        </td>
      ))}
    </tr>
  );
}

function TotalCell({ hours, tentative_hours, planned_hours }: Plan['weeks'][number]): ReactNode {
  if (planned_hours === null)
    return (
      <td>
        {hours > 0 ? <strong>{formatHours(hours)}</strong> : <span className="muted">–</span>}
        <Tentative hours={tentative_hours} />
      </td>
    );
  return (
    <td
      data-tone={hours > planned_hours ? 'warning' : undefined}
      title={t('Against the time budget')}
    >
      <strong>{formatHours(hours)}</strong>
      <span className="plan-note">{t('of {hours}', { hours: formatHours(planned_hours) })}</span>
      <Tentative hours={tentative_hours} />
    </td>
  );
}

function ProjectGroup({ plan, showsBudget }: { plan: Plan; showsBudget?: boolean }): ReactNode {
  const [member_ids, setMemberIds] = useState<string[]>([]);
  const people = useLive(onlyIf(plan.can_edit, memberOptionsQuery)).data?.data ?? [];
  const added = useLive(
    onlyIf(
      plan.can_edit && member_ids.length > 0,
      teammatePlansQuery({
        member_ids,
        start_date: plan.weeks[0]?.week_time_id,
        end_date: plan.weeks.at(-1)?.week_time_id,
      }),
    ),
    { keepsPrevious: true },
  );
  const hasNoLine = ({ id }: { id: string }): boolean =>
    !plan.lines.some(({ member }) => member.id === id);
  const blanks = (added.data?.data ?? []).filter(hasNoLine).map((each) => blankLine(each, plan));
  const adds = {
    label: t('Plan someone else in {project}', { project: plan.name }),
    options: personOptions(
      people
        .filter(hasNoLine)
        .filter(
          ({ id, permissions }) => !permissions.includes('Client') && !member_ids.includes(id),
        ),
      people,
    ),
    onPick: (id: string) => setMemberIds([...member_ids, id]),
  };
  return (
    <tbody>
      <tr className="plan-group">
        <GroupHeading href={paths.project(plan.id, 'resources')} adds={adds}>
          <ProjectName project={plan} />
        </GroupHeading>
        {plan.weeks.map((week) => (
          <TotalCell key={week.week_time_id} {...week} />
        ))}
      </tr>
      {plan.credits_short > 0 && (
        <tr>
          <td colSpan={plan.weeks.length + 1} data-tone="danger">
            <span className="plan-warning">
              {t('The plan needs {credits} more credits than the project has.', {
                credits: plan.credits_short,
              })}
            </span>
          </td>
        </tr>
      )}
      {showsBudget && plan.can_edit && <BudgetRow plan={plan} />}
      {[...plan.lines, ...blanks].map((line) => (
        <LineRow key={line.member.id} line={line} names="member" />
      ))}
    </tbody>
  );
}

export function ProjectPlans({
  plans,
  showsBudget,
}: {
  plans: Plan[];
  showsBudget?: boolean;
}): ReactNode {
  const editable = plans.filter(({ can_edit }) => can_edit);
  return (
    <PlanGrid
      label={t('Project')}
      weeks={plans[0]?.weeks.map(({ week_time_id }) => week_time_id) ?? []}
      copies={editable.length > 0 ? { project_ids: editable.map(({ id }) => id) } : undefined}
    >
      {plans.map((plan) => (
        <ProjectGroup key={plan.id} plan={plan} showsBudget={showsBudget} />
      ))}
    </PlanGrid>
  );
}
