import { sumOf } from '@contract/numbers';
import { amountOf, REQUEST_TYPE_LABELS } from '@contract/time-requests';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { WaitingRequest } from '@/lib/api/types';
import { classes, countOf } from '@/lib/format';
import { useIsGlowing } from '@/lib/live/glow';
import { useStudio } from '@/lib/studio';
import { PersonName } from '@/ui/Avatar';
import { Chip } from '@/ui/Chip';
import { DecisionButtons, type Verdict } from '../decisions/DecisionButtons';
import { billingOf, datesOf, formatAmount, REQUEST_TONES, subjectOf } from './request-words';
import { useRequestHref } from './use-request-href';

/** What approving it would mean. */
function consequencesOf({
  requests,
  left_afterwards,
  teammates_away,
}: WaitingRequest): string | undefined {
  if (left_afterwards.length === 0) return undefined;
  const left = left_afterwards
    .map(
      ({ year, days }) =>
        `${countOf(days, 'day')} left${left_afterwards.length > 1 ? ` in ${year}` : ''}`,
    )
    .join(' and ');
  const away = teammates_away.map(({ name }) => name).join(', ');
  return [
    billingOf(requests),
    `${left} afterwards`,
    away ? `also away: ${away}` : 'no teammate away',
  ]
    .filter(Boolean)
    .join(' · ');
}

interface WaitingCardProps {
  waiting: WaitingRequest;
  /** Before the name, such as a box that selects it. */
  lead?: ReactNode;
  decide: (verdict: Verdict) => Promise<unknown>;
}

export function WaitingCard({ waiting, lead, decide }: WaitingCardProps): ReactNode {
  const { today } = useStudio();
  const hrefOf = useRequestHref();
  const isGlowing = useIsGlowing(waiting.id);
  const { requests } = waiting;
  const [first] = requests;
  if (!first) return null;
  const notes = new Set(
    requests.flatMap(({ leave_type, note }) => [leave_type, note]).filter(Boolean),
  );

  return (
    <article
      className={classes('request-card', isGlowing && 'glowing')}
      aria-label={subjectOf(first)}
    >
      <div className="row">
        {lead}
        <span className="request-card-title truncate">
          <PersonName person={first.member} />
        </span>
        <span className="row push-right time">
          <Chip tone={REQUEST_TONES[first.type]}>{REQUEST_TYPE_LABELS[first.type]}</Chip>
        </span>
      </div>
      <Link href={hrefOf(first)} className="request-card-title">
        {datesOf(requests, today)} · {formatAmount(first.type, sumOf(requests.map(amountOf)))}
      </Link>
      {notes.size > 0 && <p className="plain-text small">{[...notes].join(' · ')}</p>}
      {first.type === 'DAY_OFF' && <p className="muted small">{consequencesOf(waiting)}</p>}
      <DecisionButtons subject={subjectOf(first)} decide={decide} />
    </article>
  );
}
