import type { Person } from '@/lib/api/types';
import { Avatar } from '@/ui/Avatar';
import type { Option } from '@/ui/fields/Picker';

/** Someone listed twice appears once. */
export function personOptions(people: readonly Person[]): Option[] {
  const unique = new Map(people.map((person) => [person.id, person]));
  return [...unique.values()].map((person) => ({
    value: person.id,
    label: person.name,
    icon: <Avatar of={person} />,
  }));
}
