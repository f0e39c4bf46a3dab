import { ExternalLink } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '@contract/message-text';
import { recordPath } from '@contract/pages';
import { HoursOfCapacity } from '@/features/confirmations/HoursOfCapacity';
import { byMember, type MemberShares } from '@/features/confirmations/member-shares';
import type { UnconfirmedShare } from '@/features/confirmations/queries';
import { postponementOf, unconfirmedHoursOf } from '@/features/confirmations/share-words';
import { PersonName } from '@/ui/Avatar';

/** By a share's id, for those that the lead has ticked or unticked. */
export type Ticks = Record<string, boolean>;

/** By default, a member's shares are ticked if they fit their capacity. */
const tickedOf = ({ shares, isOverCapacity }: MemberShares, ticks: Ticks): UnconfirmedShare[] =>
  shares.filter(({ id }) => ticks[id] ?? !isOverCapacity);

export const tickedAmong = (shares: UnconfirmedShare[], ticks: Ticks): UnconfirmedShare[] =>
  byMember(shares).flatMap((each) => tickedOf(each, ticks));

interface TickProps {
  ticks: Ticks;
  onChange: (ticks: Ticks) => void;
}

function MemberLines({ of, ticks, onChange }: TickProps & { of: MemberShares }): ReactNode {
  const { member, shares } = of;
  const ticked = tickedOf(of, ticks);
  const isWhole = ticked.length === shares.length;
  const tick = (chosen: UnconfirmedShare[], isTicked: boolean): void =>
    onChange({ ...ticks, ...Object.fromEntries(chosen.map(({ id }) => [id, isTicked])) });
  return (
    <div role="group" aria-label={member.name}>
      <label className="review-line review-member row">
        <input
          type="checkbox"
          aria-label={t("All of {name}'s", { name: member.name })}
          checked={isWhole}
          ref={(box) => {
            if (box) box.indeterminate = !isWhole && ticked.length > 0;
          }}
          onChange={() => tick(shares, !isWhole)}
        />
        <PersonName person={member} />
        <HoursOfCapacity of={of} />
      </label>
      {shares.map((share) => (
        <div key={share.id} className="review-share row">
          <label className="row">
            <input
              type="checkbox"
              checked={ticked.includes(share)}
              onChange={({ target }) => tick([share], target.checked)}
            />
            <span className="work-code muted small">{share.prefix_code}</span>
            <span>
              {share.name}
              <span className="review-remark muted small">{postponementOf(share)}</span>
            </span>
            <span className="push-right time">{unconfirmedHoursOf(share)}</span>
          </label>
          {/* In a tab of its own, so that the choices made here are kept. */}
          <a
            className="hoverable muted"
            href={recordPath(share.kind, { project_id: share.project_id, id: share.record_id })}
            target="_blank"
            rel="noreferrer"
            aria-label={t('Open {code} in a new tab', { code: share.prefix_code })}
            title={t('Open {code} in a new tab', { code: share.prefix_code })}
          >
            <ExternalLink aria-hidden />
          </a>
        </div>
      ))}
    </div>
  );
}

export function HoursToConfirm({
  shares,
  ...props
}: TickProps & { shares: UnconfirmedShare[] }): ReactNode {
  if (shares.length === 0) return null;
  return (
    <section>
      <h3 className="review-heading">{t('Confirm hours and postponements')}</h3>
      <p className="review-note muted small">
        {t(
          'Nobody else has stood behind them yet. Whoever is over their capacity starts unticked. What is unticked waits in your workspace, a postponement only until its week is posted.',
        )}
      </p>
      {byMember(shares).map((each) => (
        <MemberLines key={each.member.id} of={each} {...props} />
      ))}
    </section>
  );
}
