import type { ReactNode } from 'react';
import { byId, dataOf } from '@/lib/api/client';
import type { Team } from '@/lib/api/types';
import { useForm } from '@/lib/forms/use-form';
import { useApi } from '@/lib/live/hooks';
import { toast } from '@/lib/toasts';
import { ConflictDialog } from '@/ui/ConflictDialog';
import { Drawer } from '@/ui/Drawer';
import { clearable, MultiSelectField, optionsFor, SelectField } from '@/ui/fields/SelectField';
import { personOptions, useWorkerOptions } from '../members/person-options';

type Values = Pick<Team, 'leader_id' | 'member_ids'>;

export function TeamDrawer({ team, onClose }: { team: Team; onClose: () => void }): ReactNode {
  const api = useApi();
  const workers = useWorkerOptions();
  const options = [
    ...personOptions(team.members),
    ...workers.filter(({ value }) => !team.member_ids.includes(value)),
  ];
  const form = useForm<Values>({
    record: team,
    draftKey: `team:${team.id}`,
    submit: async ({ changes, expected }) => {
      await dataOf(api.PUT('/v1/teams/{id}', { ...byId(team.id), body: { ...changes, expected } }));
      toast(`${team.name} has been updated.`);
      onClose();
    },
  });
  const { leader_id, member_ids } = form.values;
  const namesOf = (ids: (string | null)[]): string =>
    optionsFor(options, ids)
      .map(({ label }) => label)
      .join(', ');

  return (
    <Drawer label={team.name} isNarrow form={form} onClose={onClose}>
      <SelectField
        label="Leader"
        options={options}
        {...clearable(form.field('leader_id'))}
        onChange={(id) =>
          form.set({ leader_id: id, member_ids: [...new Set([...member_ids, id])] })
        }
      />
      <MultiSelectField
        label="Members"
        options={options}
        {...form.field('member_ids')}
        onChange={(ids) =>
          form.set({ member_ids: ids, leader_id: ids.find((id) => id === leader_id) ?? null })
        }
      />
      <ConflictDialog
        form={form}
        views={{
          leader_id: ['Leader', (values) => namesOf([values.leader_id])],
          member_ids: ['Members', (values) => namesOf(values.member_ids)],
        }}
      />
    </Drawer>
  );
}
