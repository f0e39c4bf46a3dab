import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { t } from '@contract/message-text';
import { sumOf } from '@contract/numbers';
import { RESOURCE_PATHS } from '@contract/pages';
import { formatHours } from '@/lib/format';
import { PersonName } from '@/ui/Avatar';
import { Progress } from '@/ui/Progress';
import type { DesignerPlan } from './queries';

interface LoadProps {
  plan: DesignerPlan;
  isChosen: boolean;
  onToggle: () => void;
}

function Load({ plan: { loads, lines, ...person }, isChosen, onToggle }: LoadProps): ReactNode {
  const { total_hours = 0, capacity = 0 } = loads[0] ?? {};
  const estimated = sumOf(lines.map(({ cells }) => cells[0]?.estimate_hour ?? 0));
  return (
    <section className="panel" aria-label={person.name} data-chosen={isChosen}>
      <button
        type="button"
        aria-pressed={isChosen}
        title={t('Show only their tasks')}
        onClick={onToggle}
      >
        <PersonName person={person} />
      </button>
      <Progress
        label={t('Load of {name}', { name: person.name })}
        tone={total_hours > capacity ? 'danger' : 'brand'}
        done={Math.min(total_hours, capacity)}
        total={capacity}
      />
      <Link
        className="muted small"
        href={`${RESOURCE_PATHS.teammates}?${new URLSearchParams({ q: person.name })}`}
      >
        {t('{allocated} of {capacity} allocated · {estimated} in tasks', {
          allocated: total_hours,
          capacity: formatHours(capacity),
          estimated: formatHours(estimated),
        })}
      </Link>
    </section>
  );
}

interface DesignerLoadsProps {
  plans: DesignerPlan[];
  chosenId?: string;
  onChoose: (id: string | null) => void;
}

export function DesignerLoads({ plans, chosenId, onChoose }: DesignerLoadsProps): ReactNode {
  return (
    <div className="designer-loads row">
      {plans.length === 0 && (
        <p className="muted">
          {t("Nobody has a designer's job role yet. Tasks under UI goals show here too.")}
        </p>
      )}
      {plans.map((plan) => (
        <Load
          key={plan.id}
          plan={plan}
          isChosen={plan.id === chosenId}
          onToggle={() => onChoose(plan.id === chosenId ? null : plan.id)}
        />
      ))}
    </div>
  );
}
