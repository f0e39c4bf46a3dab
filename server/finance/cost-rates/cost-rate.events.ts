import {
  type DomainEvent,
  loggedEvent,
  type Snapshot,
  snapshotsOf,
  type States,
} from '../../platform/unit-of-work/domain-event';
import { assertDefined, pick } from '../../platform/utils/collections';
import { STUDIO_MONEY_CHANGED } from '../../work/projects/project.events';
import { CostRate } from './cost-rates.dto';

/** Without `member_id`, which would let that member read the line's values if they are an admin. */
const snapshotOf = (rate: CostRate): Snapshot => pick(rate, ['effective_from', 'rate']);

export function costRateEvent(
  what: 'created' | 'updated' | 'deleted',
  states: States<CostRate>,
): DomainEvent {
  const { id, member } = assertDefined(states.after ?? states.before);
  const subject = { kind: 'cost-rate', id, name: member.name, project_id: null } as const;
  return {
    ...loggedEvent(`cost_rate.${what}`, subject, STUDIO_MONEY_CHANGED),
    ...snapshotsOf(states, snapshotOf),
  };
}
