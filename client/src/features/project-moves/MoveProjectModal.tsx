import type { ReactNode } from 'react';
import { formatList, t } from '@contract/message-text';
import { recordPath } from '@contract/pages';
import type { Person, Schemas } from '@/lib/api/types';
import { useForm } from '@/lib/forms/use-form';
import { useApi, useLive } from '@/lib/live/hooks';
import { type LiveQuery, derivedQuery, nullUnless } from '@/lib/live/live-query';
import { getData } from '@/lib/live/readers';
import { toast } from '@/lib/toasts';
import { SelectField, clearable } from '@/ui/fields/SelectField';
import { FormModal } from '@/ui/Modal';
import { named } from '@/ui/Picker';
import { Loaded, Notice } from '@/ui/States';
import { InProject } from '../projects/ProjectProvider';
import { workedProjectsQuery } from '../projects/queries';
import { GoalSelect } from '../week-goals/GoalSelect';

/** More than these are counted. */
const MOST_NAMED = 8;

type Effects = Schemas['MoveEffects'];

const effectsQuery = (id: string, project_id: string): LiveQuery<Effects> =>
  derivedQuery({
    scope: 'projects',
    kinds: ['project', 'member'],
    read: getData('/v1/records/{id}/move', id, { project_id }),
  });

function namesOf(people: Person[]): string {
  const names = people.slice(0, MOST_NAMED).map(({ name }) => name);
  const count = people.length - names.length;
  return formatList(
    count > 0 ? [...names, t('{count, plural, one {# other} other {# others}}', { count })] : names,
  );
}

function EffectsOfMove({ effects }: { effects: Effects }): ReactNode {
  const { losing_sight, gaining_sight, dropped_assignees, changes_clients } = effects;
  return (
    <div className="stack" role="status">
      {losing_sight.length > 0 && (
        <Notice tone="warning">
          {t('No longer seen by {people}.', { people: namesOf(losing_sight) })}
        </Notice>
      )}
      {gaining_sight.length > 0 && (
        <Notice tone="warning">
          {t('Newly seen by {people}.', { people: namesOf(gaining_sight) })}
        </Notice>
      )}
      {losing_sight.length + gaining_sight.length === 0 && (
        <p>{t('The same people will see it.')}</p>
      )}
      {dropped_assignees.length > 0 && (
        <p>
          {t('Not in that project, and so unassigned: {people}.', {
            people: namesOf(dropped_assignees),
          })}
        </p>
      )}
      {changes_clients && (
        <p>
          {t('That project has other clients, so the comments and history so far become internal.')}
        </p>
      )}
    </div>
  );
}

export interface MoveProjectProps {
  record: { id: string; project_id: string; prefix_code: string };
  onMoved?: () => void;
  onClose: () => void;
}

export default function MoveProjectModal({
  record,
  onMoved,
  onClose,
}: MoveProjectProps): ReactNode {
  const api = useApi();
  const projects = useLive(workedProjectsQuery()).data?.data.filter(
    ({ id }) => id !== record.project_id,
  );
  const form = useForm<{ project_id: string | null; week_goal_id: string | null }>({
    record: { project_id: null, week_goal_id: null },
    submit: async ({ values: { project_id, week_goal_id }, idempotencyKey: key }) => {
      if (!project_id) return;
      const body = { project_id, week_goal_id: week_goal_id ?? undefined };
      const moved = await api.post('/v1/records/{id}/move', { id: record.id, body, key });
      const link = {
        label: t('Open {name}', { name: moved.prefix_code }),
        href: recordPath(moved.kind, moved),
      };
      toast(
        t('{code} is now {newCode}.', { code: record.prefix_code, newCode: moved.prefix_code }),
        'success',
        link,
      );
      onClose();
      onMoved?.();
    },
  });
  const target = projects?.find(({ id }) => id === form.values.project_id);
  const preview = useLive(nullUnless(!!target, effectsQuery(record.id, target?.id ?? '')));
  const { goal_name: goalName, week_time_id: week } = preview.data ?? {};

  return (
    <FormModal
      title={t('Move {code} to another project', { code: record.prefix_code })}
      confirmLabel={t('Move')}
      form={form}
      isWaiting={!preview.data}
      onClose={onClose}
    >
      <SelectField
        label={t('Project')}
        placeholder={t('Choose a project')}
        hint={
          projects?.length === 0
            ? t('You work in no other open project.')
            : t(
                'Its comments, files and history go along, and its old code and links still lead to it.',
              )
        }
        options={named(projects)}
        {...form.field('project_id')}
        onChange={(project_id) => form.set({ project_id, week_goal_id: null })}
      />
      {target && goalName && week && (
        <InProject project={target}>
          <GoalSelect
            week={week}
            placeholder={t('"{name}", made if need be', { name: goalName })}
            {...clearable(form.field('week_goal_id'))}
          />
        </InProject>
      )}
      {target && (
        <Loaded from={preview}>
          {(effects) => effects && <EffectsOfMove effects={effects} />}
        </Loaded>
      )}
    </FormModal>
  );
}
