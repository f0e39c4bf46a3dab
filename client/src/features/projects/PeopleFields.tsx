import type { MemberType } from '@contract/people';
import { contributorIdsOf } from '@contract/projects';
import { looksLikeEmail } from '@contract/text';
import type { ReactNode } from 'react';
import { t } from '@contract/message-text';
import type { Project } from '@/lib/api/types';
import type { Form } from '@/lib/forms/use-form';
import { useLive } from '@/lib/live/hooks';
import { FieldGrid } from '@/ui/fields/Field';
import { clearable, MultiSelectField, optionsFor, SelectField } from '@/ui/fields/SelectField';
import type { Option } from '@/ui/Option';
import { named, textOfChosen } from '@/ui/Picker';
import { personOptions } from '../members/person-options';
import { memberOptionsQuery, teamsQuery } from '../members/queries';
import { LEAD_LABELS, LEAD_FIELDS } from './project-labels';
import type { ProjectValues } from './project-values';
import { projectRolesQuery } from './queries';

const contributorsIn = (values: ProjectValues): string[] =>
  contributorIdsOf({ ...values, stakeholder_ids: [] });

function typedAddress(typed: string): Option | undefined {
  return looksLikeEmail(typed)
    ? { value: typed.toLowerCase(), label: t('Add {email}', { email: typed.toLowerCase() }) }
    : undefined;
}

export function PeopleFields({
  form,
  project,
}: {
  form: Form<ProjectValues>;
  project?: Project;
}): ReactNode {
  const directory = useLive(memberOptionsQuery).data?.data ?? [];
  const teams = useLive(teamsQuery).data?.data;
  const projectRoles = named(useLive(projectRolesQuery).data?.data);
  const { values } = form;

  const ofType = (type: MemberType): typeof directory =>
    directory.filter(({ permissions }) => permissions.includes(type));
  // Someone who has been deactivated is no longer in the directory, but may still be in the project.
  const projectMembers = project?.project_member_relations.map(({ member }) => member) ?? [];
  const departed = projectMembers.filter(({ id }) => !directory.some((member) => member.id === id));
  const staff = personOptions([...ofType('Member'), ...departed]);
  const freelancers = personOptions(
    [...ofType('Freelancer'), ...(project?.freelancers ?? [])],
    directory,
  );
  const contributors = personOptions([...ofType('Member'), ...ofType('Freelancer'), ...departed]);

  const clients: Option[] = ofType('Client').map(({ name, email }) => ({
    value: email,
    label: name,
    hint: email,
    isPerson: true,
  }));
  const unknown = values.stakeholder_emails.filter(
    (email) => !clients.some(({ value }) => value === email),
  );

  /** Whoever leaves the project gives up their project roles. */
  const setPeople = (edits: Partial<ProjectValues>): void => {
    const staying = contributorsIn({ ...values, ...edits });
    form.set({
      ...edits,
      members_roles: values.members_roles.filter(({ member_id }) => staying.includes(member_id)),
    });
  };
  const giveRoles = (member_id: string, role_ids: string[]): void => {
    const others = values.members_roles.filter((each) => each.member_id !== member_id);
    form.set({
      members_roles: role_ids.length > 0 ? [...others, { member_id, role_ids }] : others,
    });
  };

  return (
    <>
      <FieldGrid title={t({ context: 'of a project', template: 'People' })}>
        {LEAD_FIELDS.map((field) => (
          <SelectField
            key={field}
            label={LEAD_LABELS[field]}
            options={field === 'qc_id' ? contributors : staff}
            {...clearable({ ...form.field(field), onChange: (id) => setPeople({ [field]: id }) })}
          />
        ))}
        <MultiSelectField
          label={t('Members')}
          options={staff}
          {...form.field('member_ids')}
          onChange={(member_ids) => setPeople({ member_ids })}
        />
        <MultiSelectField
          label={t('Freelancers')}
          options={freelancers}
          {...form.field('freelancer_ids')}
          onChange={(freelancer_ids) => setPeople({ freelancer_ids })}
        />
        <MultiSelectField
          label={t('Clients')}
          hint={
            unknown.length > 0
              ? t('You can invite new addresses after saving')
              : t('Pick a client, or type an e-mail address')
          }
          options={[...clients, ...unknown.map((email) => ({ value: email, label: email }))]}
          optionFor={typedAddress}
          {...form.field('stakeholder_emails')}
        />
        <MultiSelectField label={t('Teams')} options={named(teams)} {...form.field('team_ids')} />
      </FieldGrid>

      {contributorsIn(values).length > 0 && (
        <FieldGrid title={t('Project roles')}>
          {optionsFor(contributors, contributorsIn(values)).map((contributor, index) => (
            <MultiSelectField
              key={contributor.value}
              label={textOfChosen(contributor)}
              options={projectRoles}
              error={index === 0 ? form.field('members_roles').error : undefined}
              value={
                values.members_roles.find(({ member_id }) => member_id === contributor.value)
                  ?.role_ids ?? []
              }
              onChange={(roleIds) => giveRoles(contributor.value, roleIds)}
            />
          ))}
        </FieldGrid>
      )}
    </>
  );
}
