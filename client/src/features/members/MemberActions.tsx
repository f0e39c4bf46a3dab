import {
  DoorOpen,
  Ellipsis,
  House,
  KeyRound,
  Link2,
  type LucideIcon,
  UserRoundCheck,
  UserRoundX,
} from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useLocation } from 'wouter';
import { t } from '@contract/message-text';
import { RESET_HOURS, worksHere } from '@contract/people';
import type { Member, Profile } from '@/lib/api/types';
import { useApi, useLive } from '@/lib/live/hooks';
import { paths } from '@/lib/paths';
import { whyNoMail } from '@/lib/mail-status';
import { useStudio } from '@/lib/studio';
import { toastError } from '@/lib/toasts';
import { Button, IconButton } from '@/ui/Button';
import { confirm } from '@/ui/Confirmation';
import { Menu, MenuItem } from '@/ui/Menu';
import { InvitationLink, type Invited } from './InvitationLink';
import { OffboardModal } from './OffboardModal';
import { OneTimeLinkModal } from './OneTimeLinkModal';
import { holdingsQuery } from './queries';
import { DeactivateModal, ReactivateModal } from './StatusModal';

export function MemberActions({
  member,
  hasUnsavedEmail,
}: {
  member: Profile;
  hasUnsavedEmail: boolean;
}): ReactNode {
  const { me, settings } = useStudio();
  const api = useApi();
  const [, navigate] = useLocation();
  const [invited, setInvited] = useState<Invited>();
  const [resetUrl, setResetUrl] = useState<string>();
  const [step, setStep] = useState<'deactivate' | 'reactivate' | 'offboard'>();
  const closeStep = (): void => setStep(undefined);
  const { id, name } = member;
  const isActive = member.status === 'Active';
  const reinviteLabel = whyNoMail(settings) ? t('New invitation link') : t('Resend invitation');

  // Both links use the saved e-mail address.
  const assertEmailSaved = (): void => {
    if (hasUnsavedEmail) throw new Error(t('Save the new e-mail address first'));
  };

  const reinvite = async (): Promise<void> => {
    assertEmailSaved();
    const question = {
      title: t('Make a new invitation link?'),
      message: t('The link that {name} has now will stop working.', { name }),
      yes: t('Make a new link'),
    };
    if (!(await confirm(question))) return;
    setInvited(await api.post('/v1/members/{id}/invitation', { id }));
  };

  const makeResetLink = async (): Promise<void> => {
    assertEmailSaved();
    const question = {
      title: t('Make a password reset link?'),
      message: t('Whoever opens it can sign in as {name}. Their password works until then.', {
        name,
      }),
      yes: t('Make a link'),
    };
    if (!(await confirm(question))) return;
    const { reset_url } = await api.post('/v1/members/{id}/reset-link', { id });
    setResetUrl(reset_url);
  };

  const item = (icon: LucideIcon, label: string, action: () => Promise<void>): ReactNode => (
    <MenuItem icon={icon} onSelect={() => void action().catch(toastError)}>
      {label}
    </MenuItem>
  );

  return (
    <>
      <Menu trigger={<IconButton icon={Ellipsis} label={t('More actions')} />}>
        {worksHere(member) && (
          <MenuItem icon={House} onSelect={() => navigate(paths.member(id))}>
            {t('Open workspace')}
          </MenuItem>
        )}
        {isActive && member.invitation_pending && item(Link2, reinviteLabel, reinvite)}
        {isActive &&
          !member.invitation_pending &&
          id !== me.id &&
          item(KeyRound, t('Password reset link'), makeResetLink)}
        <MenuItem
          icon={isActive ? UserRoundX : UserRoundCheck}
          onSelect={() => setStep(isActive ? 'deactivate' : 'reactivate')}
        >
          {isActive ? t('Deactivate') : t('Reactivate')}
        </MenuItem>
        {worksHere(member) && (
          <MenuItem icon={DoorOpen} isDanger onSelect={() => setStep('offboard')}>
            {t('Offboard')}
          </MenuItem>
        )}
      </Menu>
      {!isActive && <LeftoverButton member={member} onClick={() => setStep('offboard')} />}
      {invited && <InvitationLink invited={invited} onClose={() => setInvited(undefined)} />}
      {resetUrl && (
        <OneTimeLinkModal
          title={t('Reset link for {name}', { name })}
          label={t('Reset link')}
          url={resetUrl}
          email={member.email}
          lifetime={t('{count, plural, one {# hour} other {# hours}}', { count: RESET_HOURS })}
          onClose={() => setResetUrl(undefined)}
        />
      )}
      {step === 'deactivate' && <DeactivateModal member={member} onClose={closeStep} />}
      {step === 'reactivate' && <ReactivateModal member={member} onClose={closeStep} />}
      {step === 'offboard' && <OffboardModal member={member} onClose={closeStep} />}
    </>
  );
}

/** Shown while a deactivated member still has work to hand over. */
function LeftoverButton({ member, onClick }: { member: Member; onClick: () => void }): ReactNode {
  if (!useLive(holdingsQuery(member.id)).data?.total) return null;
  return (
    <Button variant="primary" onClick={onClick}>
      {t('Hand over their work')}
    </Button>
  );
}
