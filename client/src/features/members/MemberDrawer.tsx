import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import { t, textOf } from '@contract/message-text';
import { HR_PATHS } from '@contract/pages';
import { isAdmin, isClient, MEMBER_LEVEL_LABELS } from '@contract/people';
import type { Profile } from '@/lib/api/types';
import { useForm } from '@/lib/forms/use-form';
import { useApi, useLive } from '@/lib/live/hooks';
import { useStudio } from '@/lib/studio';
import { toast } from '@/lib/toasts';
import { PersonHeading } from '@/ui/Avatar';
import { ConflictDialog, type FieldViews } from '@/ui/ConflictDialog';
import { Drawer } from '@/ui/Drawer';
import { FieldGrid } from '@/ui/fields/Field';
import { labelsFor } from '@/ui/fields/SelectField';
import { LoadingDrawer } from '@/ui/LoadingDrawer';
import { named } from '@/ui/Picker';
import { Notice } from '@/ui/States';
import { confirmSave } from '../dated-changes/confirm-change';
import { EmploymentFacts } from './EmploymentFacts';
import { InvitationLink, type Invited } from './InvitationLink';
import { MemberActions } from './MemberActions';
import { MemberStatusChip } from './MemberStatus';
import { jobRolesQuery, memberQuery, teamsQuery } from './queries';
import { accessLabelOf, AccountFields, type AccountValues } from './AccountFields';
import { useSaveProfile } from './use-save-profile';

function useViews(): FieldViews<AccountValues> {
  const roles = named(useLive(jobRolesQuery).data?.data);
  const teams = named(useLive(teamsQuery).data?.data);
  return {
    name: [t('Name')],
    email: [t('E-mail')],
    permissions: [t('Access'), (permissions) => accessLabelOf({ permissions })],
    level: [t('Level'), (level) => textOf(MEMBER_LEVEL_LABELS[level])],
    role_ids: [t('Job roles'), (ids) => labelsFor(roles, ids)],
    team_ids: [t('Teams'), (ids) => labelsFor(teams, ids)],
  };
}

function OpenMember({ member, onClose }: { member: Profile; onClose: () => void }): ReactNode {
  const { me } = useStudio();
  const api = useApi();
  const [invited, setInvited] = useState<Invited>();
  const saveProfile = useSaveProfile();
  const form = useForm<AccountValues>({
    record: member,
    draftKey: `member:${member.id}`,
    submit: async ({ values, changes, expected }) => {
      const body = { ...changes, expected };
      if (isClient(values) && !isClient(member) && member.status === 'Active')
        await confirmSave({
          title: t('Make {name} a Client?', { name: member.name }),
          message: t('Their employment ends today.'),
          loadPreview: () => api.post('/v1/members/{id}/preview', { id: member.id, body }),
          isOfOneMember: true,
        });
      const saved = await saveProfile(member, body);
      toast(t('{name} has been updated.', { name: saved.name }));
      // Changing the e-mail address cancels the invitation, so create a new one.
      if (changes.email && saved.invitation_pending && saved.status === 'Active')
        setInvited(await api.post('/v1/members/{id}/invitation', { id: saved.id }));
    },
  });

  return (
    <Drawer
      label={member.name}
      isNarrow
      form={form}
      onClose={onClose}
      heading={
        <>
          <PersonHeading of={member} />
          <MemberStatusChip of={member} />
        </>
      }
      actions={
        <MemberActions member={member} hasUnsavedEmail={form.values.email !== member.email} />
      }
    >
      <AccountFields form={form} member={member} />
      {member.id === me.id && !isAdmin({ ...me, ...form.values }) && (
        <Notice tone="warning">
          {t('You will lose these settings as soon as you save. Only another admin can undo that.')}
        </Notice>
      )}
      {!isClient(member) && (
        <>
          <FieldGrid title={t('Employment')}>
            <EmploymentFacts of={member} />
          </FieldGrid>
          <p>
            <Link className="text-link" href={`${HR_PATHS.people}?employee=${member.id}`}>
              {t('Edit employment')}
            </Link>
          </p>
        </>
      )}
      {invited && <InvitationLink invited={invited} onClose={() => setInvited(undefined)} />}
      <ConflictDialog form={form} views={useViews()} />
    </Drawer>
  );
}

export function MemberDrawer({ id, onClose }: { id: string; onClose: () => void }): ReactNode {
  return (
    <LoadingDrawer label={t('Member')} from={useLive(memberQuery(id))} onClose={onClose}>
      {(member) => <OpenMember member={member} onClose={onClose} />}
    </LoadingDrawer>
  );
}
