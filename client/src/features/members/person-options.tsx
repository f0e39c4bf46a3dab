import type { Person } from '@/lib/api/types';
import { useLive } from '@/lib/live/hooks';
import { useStudio } from '@/lib/studio';
import { Avatar } from '@/ui/Avatar';
import type { Option } from '@/ui/fields/Picker';
import { memberOptionsQuery } from './queries';

/** Someone listed twice appears once. */
export function personOptions(people: readonly Person[]): Option[] {
  const unique = new Map(people.map((person) => [person.id, person]));
  return [...unique.values()].map((person) => ({
    value: person.id,
    label: person.name,
    icon: <Avatar of={person} />,
  }));
}

/** Staff and freelancers, with oneself first. Only staff may ask. */
export function useWorkerOptions(): Option[] {
  const { me } = useStudio();
  const people = useLive(memberOptionsQuery).data?.data ?? [];
  return personOptions([
    me,
    ...people.filter(({ permissions }) => !permissions.includes('Client')),
  ]);
}

/** Active staff, with oneself first, and those who were chosen before. Only staff may ask. */
export function useStaffOptions(chosen: readonly Person[] = []): Option[] {
  const { me } = useStudio();
  const people = useLive(memberOptionsQuery).data?.data ?? [];
  return personOptions([
    me,
    ...people.filter(({ permissions }) => permissions.includes('Member')),
    ...chosen,
  ]);
}
