import { DISCORD_ORIGIN } from '@contract/discord';
import { LIMITS } from '@contract/limits';
import { TRIBE_TIER_LABELS } from '@contract/people';
import { suggestPrefix } from '@contract/projects';
import { EXTRA_TASK_STATUSES } from '@contract/tasks';
import type { ReactNode } from 'react';
import { t, textOf } from '@contract/message-text';
import type { Project } from '@/lib/api/types';
import type { Form } from '@/lib/forms/use-form';
import { useStudio } from '@/lib/studio';
import { DateField } from '@/ui/fields/DateField';
import { FieldGrid } from '@/ui/fields/Field';
import { clearable, MultiSelectField, SelectField } from '@/ui/fields/SelectField';
import { NameField, NumberField, TextAreaField, TextField } from '@/ui/fields/TextField';
import { PictureField } from '@/ui/files/PictureField';
import { PRIORITY_OPTIONS } from '@/ui/Priority';
import { statusOptions } from '@/ui/Status';
import { PeopleFields } from './PeopleFields';
import {
  MANAGEMENT_OPTIONS,
  STATUS_OPTIONS,
  TYPE_OPTIONS,
  VISIBILITY_OPTIONS,
} from './project-labels';
import type { ProjectValues } from './project-values';
import { CheckField } from '@/ui/fields/CheckField';

export function ProjectFields({
  form,
  project,
}: {
  form: Form<ProjectValues>;
  project?: Project;
}): ReactNode {
  const { tribes } = useStudio();
  const { name, prefix, visibility } = form.values;
  const suggested = suggestPrefix(name);

  return (
    <>
      <FieldGrid>
        <NameField data-autofocus {...form.field('name')} />
        <TextField
          label={t('Prefix')}
          hint={t('Tasks are numbered {prefix}-1, {prefix}-2…', { prefix: prefix || suggested })}
          placeholder={suggested}
          maxLength={10}
          autoComplete="off"
          {...form.field('prefix')}
          onChange={(typed) => form.set({ prefix: typed.trim().toUpperCase() })}
        />
      </FieldGrid>
      <PictureField
        kind="logo"
        of={{ id: project?.id ?? '0', name }}
        isSquare
        {...form.field('logo')}
      />
      <TextAreaField
        label={t('Description')}
        maxLength={LIMITS.plainDescription}
        {...form.field('description')}
      />
      <FieldGrid>
        <SelectField
          label={t('Tribe')}
          options={tribes.map((tribe) => ({
            value: tribe.id,
            label: tribe.name,
            hint: textOf(TRIBE_TIER_LABELS[tribe.tier]),
          }))}
          {...clearable(form.field('tribe_id'))}
        />
        <SelectField
          label={t('Managed by')}
          hint={t('Fixed once there is work in it')}
          options={MANAGEMENT_OPTIONS}
          {...form.field('management_type')}
        />
        <SelectField label={t('Status')} options={STATUS_OPTIONS} {...form.field('status')} />
        <SelectField label={t('Priority')} options={PRIORITY_OPTIONS} {...form.field('priority')} />
        <SelectField label={t('Type')} options={TYPE_OPTIONS} {...form.field('type')} />
        <SelectField
          label={t('Visibility')}
          hint={
            visibility === 'PUBLIC'
              ? t('All staff can read it')
              : t('Only its people, admins and execs see it')
          }
          options={VISIBILITY_OPTIONS}
          {...form.field('visibility')}
        />
        <DateField label={t('Start date')} {...form.field('start_date')} />
        <NumberField label={t('Duration in weeks')} {...form.field('duration')} />
      </FieldGrid>
      <PeopleFields form={form} project={project} />
      <FieldGrid title={t('What clients see')}>
        <CheckField
          label={t('Estimations')}
          words={t('The hours estimated for tasks and bugs')}
          {...form.field('client_sees_estimates')}
        />
        <CheckField
          label={t('Backlog')}
          words={t('Tasks and bugs that are not planned yet')}
          {...form.field('client_sees_backlog')}
        />
        <CheckField
          label={t('Credits left')}
          words={t('How many are used, and how many are left')}
          {...form.field('client_sees_credits')}
        />
      </FieldGrid>
      <FieldGrid title={t('More')}>
        <CheckField
          label={t('Timesheets')}
          words={t('Its people log the hours that they work')}
          {...form.field('tracks_time')}
        />
        <NumberField label={t('Credits')} {...form.field('total_credits')} />
        <TextField
          label={t('Repository')}
          placeholder="owner/name"
          maxLength={LIMITS.name}
          {...form.field('github_repo_name')}
        />
        <MultiSelectField
          label={t('Extra board columns')}
          options={statusOptions(EXTRA_TASK_STATUSES)}
          {...form.field('extra_statuses')}
        />
      </FieldGrid>
      <TextField
        label={t('Discord webhook')}
        hint={t(
          'Gets new blockers, critical bugs and release changes. Only leads, admins and execs see it.',
        )}
        // eslint-disable-next-line weekline/no-bare-text -- an address
        placeholder={`${DISCORD_ORIGIN}/api/webhooks/…`}
        inputMode="url"
        autoComplete="off"
        spellCheck={false}
        {...form.field('discord_channel_info')}
        value={form.values.discord_channel_info ?? null}
        onChange={(typed) => form.set({ discord_channel_info: typed.trim() || null })}
      />
    </>
  );
}
