import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { formatShortDay } from '@contract/dates';
import { useDrawers } from '@/lib/drawers';
import { usePaged } from '@/lib/live/hooks';
import { PersonName } from '@/ui/Avatar';
import { Button } from '@/ui/Button';
import { Chip } from '@/ui/Chip';
import { Loaded } from '@/ui/States';
import { ConfirmButtons } from './ConfirmButtons';
import { awaitingMeQuery, type UnconfirmedShare } from './queries';
import { postponementOf, unconfirmedHoursOf } from './share-words';

function AwaitingShare({ share }: { share: UnconfirmedShare }): ReactNode {
  const { kind, record_id, prefix_code, name, completed_on } = share;
  const hours = unconfirmedHoursOf(share);
  const postponement = postponementOf(share);
  return (
    <article className="awaiting-share" aria-label={`${prefix_code} ${name}`}>
      <div className="row">
        <PersonName person={share.member} />
        {hours && (
          <span className="push-right time">
            <Chip tone="warning">{hours}</Chip>
          </span>
        )}
      </div>
      <Link href={useDrawers().hrefOf(kind, record_id)}>
        <span className="muted small">{prefix_code}</span> {name}
      </Link>
      {postponement && <p className="muted small">{postponement}</p>}
      <div className="row">
        {completed_on && <span className="muted small">Done {formatShortDay(completed_on)}</span>}
        <ConfirmButtons share={share} />
      </div>
    </article>
  );
}

/** Takes no room while nothing waits, which for most people is always. */
export function ConfirmationsPanel(): ReactNode {
  const list = usePaged(awaitingMeQuery);
  return (
    <Loaded from={list} skeleton={null} failureTitle="The hours to confirm could not be loaded">
      {({ data, total }) =>
        total > 0 && (
          <section className="panel" aria-label="Hours to confirm">
            <h2 className="row">
              Hours to confirm <span className="muted">{total}</span>
            </h2>
            {data.map((share) => (
              <AwaitingShare key={share.id} share={share} />
            ))}
            {list.hasMore && (
              <Button variant="ghost" onClick={list.showMore}>
                Show more
              </Button>
            )}
          </section>
        )
      }
    </Loaded>
  );
}
