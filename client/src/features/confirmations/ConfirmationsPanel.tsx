import { ChevronRight } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import { formatShortDay } from '@contract/dates';
import { t } from '@contract/message-text';
import { isExec } from '@contract/people';
import { useDrawers } from '@/lib/drawers';
import { usePaged } from '@/lib/live/hooks';
import { useStudio } from '@/lib/studio';
import { PersonName } from '@/ui/Avatar';
import { Button } from '@/ui/Button';
import { Loaded } from '@/ui/States';
import { ConfirmButtons } from './ConfirmButtons';
import { HoursOfCapacity } from './HoursOfCapacity';
import { byMember, type MemberShares } from './member-shares';
import { awaitingMeQuery, type UnconfirmedShare } from './queries';
import { postponementOf, unconfirmedHoursOf } from './share-words';
import { subjectOf, useDecide } from './use-decide';

function AwaitingShare({ share }: { share: UnconfirmedShare }): ReactNode {
  const { kind, record_id, prefix_code, name, project_name, completed_on } = share;
  const postponement = postponementOf(share);
  return (
    <article className="awaiting-share one-column" aria-label={`${prefix_code} ${name}`}>
      <div className="row">
        <Link className="quiet-link" href={useDrawers().hrefOf(kind, record_id)}>
          <span className="muted small">{prefix_code}</span> {name}
        </Link>
        <strong className="push-right time">{unconfirmedHoursOf(share)}</strong>
      </div>
      {postponement && (
        <p className="muted small">
          {postponement}. {t('Confirm it before that week is posted.')}
        </p>
      )}
      <div className="row">
        <span className="muted small">
          {project_name}
          {completed_on && ` · ${formatShortDay(completed_on)}`}
        </span>
        <ConfirmButtons share={share} />
      </div>
    </article>
  );
}

function AwaitingMember({ of, isFirst }: { of: MemberShares; isFirst: boolean }): ReactNode {
  const { member, shares } = of;
  const send = useDecide(shares);
  const [isOpened, setIsOpened] = useState<boolean>();
  return (
    <details
      className="awaiting-member"
      aria-label={member.name}
      open={isOpened ?? isFirst}
      onToggle={({ newState }) => setIsOpened(newState === 'open')}
    >
      <summary className="row">
        <ChevronRight className="fold-mark muted" aria-hidden />
        <PersonName person={member} />
        <span className="muted small">{shares.length}</span>
        <HoursOfCapacity of={of} />
      </summary>
      {shares.map((share) => (
        <AwaitingShare key={share.id} share={share} />
      ))}
      {shares.length > 1 && (
        <Button
          aria-label={t('Confirm all {count}: {subject}', {
            count: shares.length,
            subject: subjectOf(shares),
          })}
          onClick={send('confirm')}
        >
          {t('Confirm all {count}', { count: shares.length })}
        </Button>
      )}
    </details>
  );
}

/** An exec can confirm everyone's hours, so those that need an exec are listed separately. */
function AwaitingMembers({ shares }: { shares: UnconfirmedShare[] }): ReactNode {
  const parts = isExec(useStudio().me)
    ? [
        {
          title: t('Only an exec can confirm these'),
          shares: shares.filter((each) => each.needs_exec),
        },
        {
          title: t('Their leads can confirm these'),
          shares: shares.filter((each) => !each.needs_exec),
        },
      ]
    : [{ title: '', shares }];
  return parts
    .filter((part) => part.shares.length > 0)
    .map(({ title, shares: ofPart }, place) => (
      <div key={title} className="awaiting-members">
        {title && <h3 className="muted small">{title}</h3>}
        {byMember(ofPart).map((each, index) => (
          <AwaitingMember key={each.member.id} of={each} isFirst={place + index === 0} />
        ))}
      </div>
    ));
}

/** Renders nothing while no hours wait. */
export function ConfirmationsPanel(): ReactNode {
  const list = usePaged(awaitingMeQuery);
  return (
    <Loaded
      from={list}
      skeleton={null}
      failureTitle={t('The hours to confirm could not be loaded')}
    >
      {({ data, total }) =>
        total > 0 && (
          <section className="panel" aria-label={t('Hours to confirm')}>
            <h2 className="row">
              {t('Hours to confirm')} <span className="muted">{total}</span>
            </h2>
            <AwaitingMembers shares={data} />
            {list.hasMore && (
              <Button variant="ghost" data-repeats onClick={list.showMore}>
                {t('Show more')}
              </Button>
            )}
          </section>
        )
      }
    </Loaded>
  );
}
