import { sumOf } from '@contract/numbers';
import type { Person } from '@/lib/api/types';
import type { UnconfirmedShare } from './queries';

export interface MemberShares {
  member: Person;
  shares: UnconfirmedShare[];
  /** The total hours of the shares that are not fully confirmed. */
  hours: number;
  /** The member's capacity in those shares' weeks. */
  capacity: number;
  /** In any one of those weeks. */
  isOverCapacity: boolean;
}

function groupsOf<Item>(items: Item[], keyOf: (item: Item) => unknown): [Item, ...Item[]][] {
  const groups = new Map<unknown, [Item, ...Item[]]>();
  for (const item of items) {
    const group = groups.get(keyOf(item));
    if (group) group.push(item);
    else groups.set(keyOf(item), [item]);
  }
  return [...groups.values()];
}

/** In the order in which the members first appear. */
export function byMember(all: UnconfirmedShare[]): MemberShares[] {
  return groupsOf(all, ({ member }) => member.id).map((shares) => {
    const weeks = groupsOf(
      shares.filter(({ hours, confirmed_hours }) => confirmed_hours < hours),
      ({ week_time_id }) => week_time_id,
    ).map((week) => ({ hours: sumOf(week.map(({ hours }) => hours)), capacity: week[0].capacity }));
    return {
      member: shares[0].member,
      shares,
      hours: sumOf(weeks.map(({ hours }) => hours)),
      capacity: sumOf(weeks.map(({ capacity }) => capacity)),
      isOverCapacity: weeks.some(({ hours, capacity }) => hours > capacity),
    };
  });
}
