import type { Person } from '@/lib/api/types';
import { useLive } from '@/lib/live/hooks';
import { type Identifiable, namesakeHints } from '@/lib/names';
import { useStudio } from '@/lib/studio';
import { Avatar } from '@/ui/Avatar';
import type { Option } from '@/ui/Option';
import { memberOptionsQuery } from './queries';

/**
 * Removes duplicates, and adds a hint to namesakes. The `directory` supplies other namesakes and
 * missing e-mail addresses.
 */
export function personOptions(
  people: readonly Person[],
  directory: readonly Identifiable[] = [],
): Option[] {
  const unique = new Map(people.map((person) => [person.id, person]));
  const hints = namesakeHints([...people, ...directory]);
  return [...unique.values()].map((person) => ({
    value: person.id,
    label: person.name,
    icon: <Avatar of={person} />,
    hint: hints.get(person.id),
    isPerson: true,
  }));
}

/** For people who came without their addresses. Staff only. */
export function usePersonOptions(people: readonly Person[]): Option[] {
  return personOptions(people, useLive(memberOptionsQuery).data?.data);
}

/** Staff and freelancers, with oneself first. Staff only. */
export function useWorkerOptions(): Option[] {
  const { me } = useStudio();
  const people = useLive(memberOptionsQuery).data?.data ?? [];
  return personOptions([
    me,
    ...people.filter(({ permissions }) => !permissions.includes('Client')),
  ]);
}

/** Active staff, with oneself first, and those who were chosen before. Staff only. */
export function useStaffOptions(chosen: readonly Person[] = []): Option[] {
  const { me } = useStudio();
  const people = useLive(memberOptionsQuery).data?.data ?? [];
  return personOptions([
    me,
    ...people.filter(({ permissions }) => permissions.includes('Member')),
    ...chosen,
  ]);
}
