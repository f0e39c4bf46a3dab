import { ArrowRight, ChevronRight, CircleCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatDay, formatMonth, isMonth } from '@contract/dates';
import { t, textOf } from '@contract/message-text';
import { formatMoney } from '@contract/numbers';
import { REQUEST_TYPE_LABELS } from '@contract/time-requests';
import type { ChangePreview, Schemas } from '@/lib/api/types';
import { tJsx } from '@/lib/t-jsx';
import { Name } from '@/ui/Name';
import { Notice } from '@/ui/States';
import './ChangeEffects.css';
import { capitalised } from '@contract/text';
import { inDays } from '@/lib/format';

type Move = Schemas['FigureMove'];

const FORMATS: Record<Move['unit'], (value: number) => string> = {
  DAYS: inDays,
  HOURS: (hours) => t('{hours, number} h', { hours }),
  MONEY: formatMoney,
};

export const movesNothing = ({ total_cancelled, moves }: ChangePreview): boolean =>
  total_cancelled === 0 && moves.length === 0;

export function FromTo({ from, to }: { from: string; to: string }): ReactNode {
  return (
    <span className="from-to">
      <span className="muted">{from}</span>
      <ArrowRight className="muted" aria-hidden />
      <span className="visually-hidden">
        {' '}
        {t({ context: 'from one value to another', template: 'to' })}{' '}
      </span>
      <strong>{to}</strong>
    </span>
  );
}

function MoreCount({ count }: { count: number }): ReactNode {
  return count > 0 && <li className="muted">{t('And {count, number} more', { count })}</li>;
}

function Settlement({ year, days }: Schemas['LeaveSettlement']): ReactNode {
  if (days === 0)
    return (
      <Notice tone="neutral">
        {t('No annual leave of {year} is owed or overdrawn.', { year })}
      </Notice>
    );
  const parts = { year, days: Math.abs(days), b: (text: ReactNode) => <strong>{text}</strong> };
  return (
    <Notice tone={days > 0 ? 'info' : 'warning'}>
      {days > 0
        ? tJsx(
            '<b>{days, plural, one {# day} other {# days}} owed</b>: annual leave of {year}, on the last day.',
            parts,
          )
        : tJsx(
            '<b>{days, plural, one {# day} other {# days}} overdrawn</b>: annual leave of {year}, on the last day.',
            parts,
          )}
    </Notice>
  );
}

function Cancellations({ preview, isOfOneMember }: ChangeEffectsProps): ReactNode {
  const { cancelled, total_cancelled } = preview;
  return (
    <section aria-label={t('Cancelled requests')}>
      <h3 data-tone="warning">
        {t('Cancels {count, plural, one {# request} other {# requests}}', {
          count: total_cancelled,
        })}
      </h3>
      <ul>
        {cancelled.map(({ id, member, type, date }) => (
          <li key={id} className="effect row">
            {isOfOneMember ? textOf(REQUEST_TYPE_LABELS[type]) : <Name of={member} />}
            <span className="time muted push-right">
              {!isOfOneMember && `${textOf(REQUEST_TYPE_LABELS[type])} · `}
              {formatDay(date)}
            </span>
          </li>
        ))}
        <MoreCount count={total_cancelled - cancelled.length} />
      </ul>
    </section>
  );
}

function MovedFigure({ move, namesMembers }: { move: Move; namesMembers: boolean }): ReactNode {
  const format = FORMATS[move.unit];
  const total = <FromTo from={format(move.before)} to={format(move.after)} />;
  if (!namesMembers)
    return (
      <p className="effect row">
        {move.figure} {total}
      </p>
    );
  return (
    <details>
      <summary className="effect hoverable row">
        <ChevronRight className="fold-mark muted" aria-hidden />
        <span>
          {move.figure}{' '}
          <span className="muted small">
            {t('{count, plural, one {# member} other {# members}}', { count: move.total_members })}
          </span>
        </span>
        {total}
      </summary>
      <ul>
        {move.members.map((member) => (
          <li key={member.id} className="effect row">
            <Name of={member} />
            <FromTo from={format(member.before)} to={format(member.after)} />
          </li>
        ))}
        <MoreCount count={move.total_members - move.members.length} />
      </ul>
    </details>
  );
}

export interface ChangeEffectsProps {
  preview: ChangePreview;
  /** Hides the member's name, since the change affects only one. */
  isOfOneMember?: boolean;
}

/** Lists the requests that a dated change would cancel, and the figures that it would change. */
export function ChangeEffects({ preview, isOfOneMember }: ChangeEffectsProps): ReactNode {
  const { moves, settlement } = preview;
  const periods = [...new Set(moves.map(({ period }) => period))];

  return (
    <>
      {settlement && <Settlement {...settlement} />}
      {movesNothing(preview) ? (
        <p className="row muted">
          <CircleCheck aria-hidden /> {t('It cancels no request, and moves no figure so far.')}
        </p>
      ) : (
        <div className="effects framed" role="group" aria-label={t('What this moves')} tabIndex={0}>
          {preview.total_cancelled > 0 && (
            <Cancellations preview={preview} isOfOneMember={isOfOneMember} />
          )}
          {periods.map((period) => (
            <section key={period}>
              <h3 data-tone="neutral">
                {isMonth(period) ? capitalised(formatMonth(period)) : period}
              </h3>
              {moves
                .filter((move) => move.period === period)
                .map((move) => (
                  <MovedFigure key={move.figure} move={move} namesMembers={!isOfOneMember} />
                ))}
            </section>
          ))}
        </div>
      )}
    </>
  );
}
