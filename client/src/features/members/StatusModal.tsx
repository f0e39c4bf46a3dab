import { defaultFirstDay } from '@contract/terms';
import type { ReactNode } from 'react';
import { type Day, formatDay, yearOf } from '@contract/dates';
import { t } from '@contract/message-text';
import { worksHere } from '@contract/people';
import type { Profile, Schemas } from '@/lib/api/types';
import { type Control, useForm } from '@/lib/forms/use-form';
import { useApi } from '@/lib/live/hooks';
import { useStudio } from '@/lib/studio';
import { toast } from '@/lib/toasts';
import { DateField } from '@/ui/fields/DateField';
import { FormModal } from '@/ui/Modal';
import { Notice } from '@/ui/States';
import { LivePreview } from '../dated-changes/LivePreview';
import { type Preview, usePreview, withRefusal } from '../dated-changes/use-preview';
import { useSuggestedLastDay } from './suggested-days';
import { useOpenDates } from './use-open-dates';
import { useSaveProfile } from './use-save-profile';

interface Props {
  member: Profile;
  onClose: () => void;
}

/** Where there is no day to choose, only the reason for a refusal shows. */
export function LastDayField(control: Control<Day | null>): ReactNode {
  if (!control.value) return control.error && <Notice>{control.error}</Notice>;
  return (
    <DateField
      label={t({ context: 'of employment', template: 'Last day' })}
      hint={t('Their employment ends on it. Requests after it are cancelled.')}
      isFarReaching
      {...control}
    />
  );
}

/** Makes no request for null. */
export const useMemberPreview = (id: string, change: Schemas['UpdateMember'] | null): Preview =>
  usePreview(change, (api, body) => api.post('/v1/members/{id}/preview', { id, body }));

export function DeactivateModal({ member, onClose }: Props): ReactNode {
  const suggested = useSuggestedLastDay(member);
  const api = useApi();
  const { id, name } = member;
  const isEmployee = worksHere(member);
  const form = useForm<{ last_day: Day | null }>({
    record: { last_day: isEmployee ? suggested : null },
    submit: async ({ values }) => {
      await preview.assertCurrent();

      await api.delete('/v1/members/{id}', {
        id,
        query: { last_day: values.last_day ?? undefined },
      });
      toast(t('{name} has been deactivated.', { name }));
      onClose();
    },
  });
  const last_day = form.values.last_day ?? undefined;
  const preview = useMemberPreview(id, isEmployee ? { status: 'Inactive', last_day } : null);

  return (
    <FormModal
      title={t('Deactivate {name}?', { name })}
      confirmLabel={t('Deactivate')}
      isDanger
      isWaiting={preview.isWaiting}
      form={form}
      onClose={onClose}
    >
      <p className="muted">
        {t(
          'They are signed out everywhere at once, and keep their work and projects until you offboard them.',
        )}
      </p>
      <LastDayField {...withRefusal(form.field('last_day'), preview)} />
      <LivePreview from={preview} isOfOneMember />
    </FormModal>
  );
}

export function ReactivateModal({ member, onClose }: Props): ReactNode {
  const { today } = useStudio();
  const { lockedMonths } = useOpenDates();
  const saveProfile = useSaveProfile();
  const isEmployee = worksHere(member);
  const form = useForm<{ first_day: Day }>({
    record: { first_day: defaultFirstDay(member.employment ?? [], today, lockedMonths) },
    submit: async ({ values }) => {
      await saveProfile(member, { status: 'Active', ...(isEmployee && values) });
      toast(t('{name} has been reactivated.', { name: member.name }));
      onClose();
    },
  });
  const { first_day } = form.values;
  const lastDay = member.employment?.at(-1)?.end_date;
  const preview = useMemberPreview(
    member.id,
    isEmployee ? { status: 'Active', ...form.values } : null,
  );

  return (
    <FormModal
      title={t('Reactivate {name}?', { name: member.name })}
      confirmLabel={t('Reactivate')}
      isWaiting={preview.isWaiting}
      form={form}
      onClose={onClose}
    >
      <p className="muted">{t('They can sign in again at once.')}</p>
      {isEmployee && (
        <DateField
          label={t({ context: 'of employment', template: 'First day' })}
          hint={t('They are employed again from it. The time away earns no leave or parking.')}
          isFarReaching
          {...withRefusal(form.field('first_day'), preview)}
        />
      )}
      {lastDay && lastDay < first_day && yearOf(lastDay) === yearOf(first_day) && (
        <Notice tone="warning">
          {t(
            'The leave that they had left on {day} stays in their balance. If it was paid out, HR should take it away with an adjustment.',
            { day: formatDay(lastDay) },
          )}
        </Notice>
      )}
      <LivePreview from={preview} isOfOneMember />
    </FormModal>
  );
}
