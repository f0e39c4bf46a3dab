import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { textOf } from '@contract/message-text';
import { REQUEST_TYPE_LABELS } from '@contract/time-requests';
import type { RequestRange } from '@/lib/api/types';
import { useGlowClass } from '@/lib/live/glow';
import { PersonName } from '@/ui/Avatar';
import { Chip } from '@/ui/Chip';
import { DecisionButtons } from '../decisions/DecisionButtons';
import { consequencesOf, useDatesOf } from './ranges';
import { formatTotal, notesOf, rejectTitleOf, REQUEST_TONES, subjectOf } from './request-words';
import { Warnings } from './use-outlook';
import type { Queue } from './use-queue';
import { useRequestHref } from './use-request-href';

interface WaitingCardProps {
  waiting: RequestRange;
  /** Before the name, such as a box that selects it. */
  lead?: ReactNode;
  queue: Queue;
}

export function WaitingCard({ waiting, lead, queue }: WaitingCardProps): ReactNode {
  const datesOf = useDatesOf();
  const hrefOf = useRequestHref();
  // eslint-disable-next-line weekline/no-bare-text -- class names
  const className = useGlowClass(waiting.id, 'request-card one-column framed');
  const { requests } = waiting;
  const [first] = requests;
  if (!first) return null;
  const notes = notesOf(requests);

  return (
    <article className={className} aria-label={subjectOf(first)}>
      <div className="row">
        {lead}
        <span className="request-card-title truncate">
          <PersonName person={first.member} />
        </span>
        <span className="row push-right time">
          <Chip tone={REQUEST_TONES[first.type]}>{textOf(REQUEST_TYPE_LABELS[first.type])}</Chip>
        </span>
      </div>
      <Link href={hrefOf(first)} className="request-card-title quiet-link">
        {datesOf(requests)} · {formatTotal(requests)}
      </Link>
      {notes && <p className="plain-text small">{notes}</p>}
      {first.type === 'DAY_OFF' && <p className="muted small">{consequencesOf(waiting)}</p>}
      <Warnings of={waiting.warnings} />
      <DecisionButtons
        rejectTitle={rejectTitleOf(first)}
        review={queue.reviewOf(waiting)}
        decide={(verdict) => queue.decide([waiting], verdict)}
      />
    </article>
  );
}
