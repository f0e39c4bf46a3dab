import { type ReactNode } from 'react';
import { Link } from 'wouter';
import type { GapKind } from '@contract/billing';
import { formatList, t } from '@contract/message-text';
import { sumOf } from '@contract/numbers';
import { MONEY_PATH } from '@contract/pages';
import type { Schemas } from '@/lib/api/types';
import { formatHours } from '@/lib/format';
import { Notice } from '@/ui/States';

type Gap = Schemas['Gap'];

/** "Lan (12h) and Minh (8h)". */
function namesIn(gaps: Gap[]): string {
  const members = new Map(
    gaps.flatMap(({ member }) => (member ? [[member.id, member.name] as const] : [])),
  );
  const hoursOf = (id: string): number =>
    sumOf(gaps.map(({ member, hours }) => (member?.id === id ? (hours ?? 0) : 0)));
  return formatList([...members].map(([id, name]) => `${name} (${formatHours(hoursOf(id))})`));
}

/** Names the hours that a figure leaves out. */
export function Gaps({ gaps }: { gaps: Gap[] }): ReactNode {
  const ofKind = (kind: GapKind): Gap[] => gaps.filter((gap) => gap.kind === kind);
  const [unpriced, uncosted] = [ofKind('RATE').filter(({ member }) => member), ofKind('COST_RATE')];
  const allocated = sumOf(ofKind('RATE').map(({ member, hours }) => (member ? 0 : (hours ?? 0))));
  return (
    <>
      {unpriced.length > 0 && (
        <Notice tone="warning">
          {t(
            'No billing rate covers the hours of {names}. Revenue leaves them out until one does.',
            { names: namesIn(unpriced) },
          )}
        </Notice>
      )}
      {allocated > 0 && (
        <Notice tone="warning">
          {t(
            'The credits of {hours} that were allocated before the first terms have no price. Revenue leaves them out until they do.',
            { hours: formatHours(allocated) },
          )}
        </Notice>
      )}
      {uncosted.length > 0 && (
        <Notice tone="warning">
          {t('No cost rate covers the hours of {names}. There is no margin until one does.', {
            names: namesIn(uncosted),
          })}{' '}
          <Link className="text-link" href={`${MONEY_PATH}/rates`}>
            {t('Cost rates')}
          </Link>
        </Notice>
      )}
      {ofKind('EXCHANGE_RATE').length > 0 && (
        <Notice tone="warning">
          {t(
            'What is not yet billed has no value in đồng. Give the billing terms an exchange rate.',
          )}
        </Notice>
      )}
    </>
  );
}
