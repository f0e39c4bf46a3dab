import { t } from '@contract/message-text';
import { personOptions } from '@/features/members/person-options';
import { everyoneQuery } from '@/features/members/queries';
import { useLive } from '@/lib/live/hooks';
import { useStudio } from '@/lib/studio';
import type { Option } from '@/ui/Option';

/** The members for whom HR can request: oneself, then current members, then those who left. */
export function useAskerOptions(): Option[] {
  const { me } = useStudio();
  const nonClients = (useLive(everyoneQuery).data?.data ?? []).filter(
    ({ permissions }) => !permissions.includes('Client'),
  );
  const leavers = nonClients
    .filter(({ status }) => status !== 'Active')
    .map((leaver) => ({ ...leaver, name: t('{name} (deactivated)', { name: leaver.name }) }));
  return personOptions([me, ...nonClients.filter(({ status }) => status === 'Active'), ...leavers]);
}
