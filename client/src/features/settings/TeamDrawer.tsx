import { isAdmin, type MemberType } from '@contract/people';
import type { ReactNode } from 'react';
import { t } from '@contract/message-text';
import type { Person, Team } from '@/lib/api/types';
import { useLive } from '@/lib/live/hooks';
import { useStudio } from '@/lib/studio';
import { clearable, labelsFor, MultiSelectField, SelectField } from '@/ui/fields/SelectField';
import { personOptions } from '../members/person-options';
import { memberOptionsQuery } from '../members/queries';
import type { EntryProps } from './CataloguePage';
import { EntryDrawer, useEntryForm } from './EntryDrawer';

/** The leader can edit the members. Only an admin can edit the rest. */
export function TeamDrawer(props: EntryProps<Team>): ReactNode {
  const { entry } = props;
  const { me } = useStudio();
  const people = useLive(memberOptionsQuery).data?.data ?? [];
  const holding = (type: MemberType): Person[] =>
    people.filter(({ permissions }) => permissions.includes(type));
  const form = useEntryForm<Pick<Team, 'name' | 'leader_id' | 'member_ids'>>({
    ...props,
    kind: 'team',
    blank: { name: '', leader_id: null, member_ids: [] },
    create: (api, request) => api.post('/v1/teams', request),
    update: (api, request) => api.put('/v1/teams/{id}', request),
  });
  const { leader_id, member_ids } = form.values;
  const present = entry?.members ?? [];
  const options = personOptions([...present, ...holding('Member'), ...holding('Freelancer')]);
  const withLeader = (ids: string[], leaderId: string | null): string[] =>
    leaderId && !ids.includes(leaderId) ? [...ids, leaderId] : ids;

  return (
    <EntryDrawer
      {...props}
      kind="team"
      form={form}
      views={{
        leader_id: [t('Leader'), (id) => labelsFor(options, [id])],
        member_ids: [t('Members'), (ids) => labelsFor(options, ids)],
      }}
      remove={
        entry && isAdmin(me) ? (api) => api.delete('/v1/teams/{id}', { id: entry.id }) : undefined
      }
    >
      <SelectField
        label={t('Leader')}
        hint={t('Is always in the team, and can change its members')}
        disabled={!isAdmin(me)}
        options={personOptions([
          ...present.filter(({ id }) => id === leader_id),
          ...holding('Member'),
        ])}
        {...clearable(form.field('leader_id'))}
        onChange={(id) => form.set({ leader_id: id, member_ids: withLeader(member_ids, id) })}
      />
      <MultiSelectField
        label={t('Members')}
        options={options}
        {...form.field('member_ids')}
        onChange={(ids) => form.set({ member_ids: withLeader(ids, leader_id) })}
      />
    </EntryDrawer>
  );
}
