import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { formatShortDay } from '@contract/dates';
import { t } from '@contract/message-text';
import { toHundredths } from '@contract/numbers';
import { recordPath } from '@contract/pages';
import type { Schemas } from '@/lib/api/types';
import { formatHours } from '@/lib/format';
import { useStudio } from '@/lib/studio';
import { Chip } from '@/ui/Chip';
import './Points.css';

export type Share = Schemas['WorkShare'] & { is_carried_over?: boolean };

/** Where a record opens: in its project, unless the page has drawers of its own. */
export type ShareHref = (share: Share) => string;
const inItsProject: ShareHref = (share) => recordPath(share.kind, share);

function Outcome({ share }: { share: Share }): ReactNode {
  const { today } = useStudio();
  const { due_date, completed_on, is_late, is_carried_over, due_hours } = share;
  const due = due_date ? t('Due {day}', { day: formatShortDay(due_date) }) : undefined;
  if (is_carried_over)
    return (
      <Chip tone="warning">{t({ context: 'into a later week', template: 'Carried over' })}</Chip>
    );
  if (is_late)
    return (
      <Chip tone="warning" title={due}>
        {t('Late')}
      </Chip>
    );
  if (completed_on)
    return (
      <span className="muted small">{t('Done {day}', { day: formatShortDay(completed_on) })}</span>
    );
  if (due_hours !== null || (due_date && due_date < today))
    return (
      <Chip tone="danger" title={due}>
        {t('Missed')}
      </Chip>
    );
  return <Chip title={due}>{t('Open')}</Chip>;
}

function Unconfirmed({
  share: { hours, confirmed_hours, completed_on },
}: {
  share: Share;
}): ReactNode {
  if (!completed_on || confirmed_hours >= hours) return null;
  const part = confirmed_hours > 0 && formatHours(toHundredths(hours - confirmed_hours));
  return (
    <Chip tone="warning">
      {part ? t('{hours} unconfirmed', { hours: part }) : t('Unconfirmed')}
    </Chip>
  );
}

export function ShareList({
  shares,
  hrefOf = inItsProject,
}: {
  shares: Share[];
  hrefOf?: ShareHref;
}): ReactNode {
  return (
    <ul className="figure-list">
      {shares.map((share) => (
        <li key={share.id}>
          <Link className="share-line row" href={hrefOf(share)}>
            <span className="share-code muted small">{share.prefix_code}</span>
            <span className="share-name">{share.name}</span>
            <span className="share-outcome row push-right">
              {share.kind === 'bug' && <Chip>{t('Bug')}</Chip>}
              <Unconfirmed share={share} />
              <Outcome share={share} />
            </span>
            <span className="share-hours">{formatHours(toHundredths(share.hours))}</span>
          </Link>
        </li>
      ))}
    </ul>
  );
}
