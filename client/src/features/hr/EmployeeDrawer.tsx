import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { formatDay } from '@contract/dates';
import type { Employment } from '@contract/employment';
import { LIMITS } from '@contract/limits';
import { t } from '@contract/message-text';
import { HR_PATHS } from '@contract/pages';
import { decidesTime } from '@contract/people';
import type { Profile } from '@/lib/api/types';
import { useForm } from '@/lib/forms/use-form';
import { useLive, useLiveCache } from '@/lib/live/hooks';
import { useStudio } from '@/lib/studio';
import { toast } from '@/lib/toasts';
import { PersonHeading } from '@/ui/Avatar';
import { ConflictDialog, type FieldViews } from '@/ui/ConflictDialog';
import { Drawer } from '@/ui/Drawer';
import { TextField } from '@/ui/fields/TextField';
import { LoadingDrawer } from '@/ui/LoadingDrawer';
import { Notice } from '@/ui/States';
import { confirmSave } from '../dated-changes/confirm-change';
import { describePeriod } from '../members/employment-words';
import { MemberStatusChip } from '../members/MemberStatus';
import { memberQuery } from '../members/queries';
import { useSaveProfile } from '../members/use-save-profile';
import { employmentQuery } from '../time-requests/queries';
import { ParkingField, problemOfParking } from './ParkingField';
import { PeriodsField, problemOfEmployment } from './PeriodsField';
import './Hr.css';

type Values = Employment & Pick<Profile, 'employee_code'>;

const VIEWS: FieldViews<Values> = {
  employee_code: [t('Employee code')],
  items: [t('Employment'), (items) => items.map(describePeriod).join('; ')],
  parking: [
    t('Parking'),
    (parking) =>
      parking
        .map(({ has_parking, effective_from }) => {
          const day = formatDay(effective_from);
          return has_parking ? t('On from {day}', { day }) : t('Off from {day}', { day });
        })
        .join('; '),
  ],
};

interface Props {
  member: Profile;
  onClose: () => void;
}

function EmployeeForm({
  member,
  employment,
  onClose,
}: Props & { employment: Employment }): ReactNode {
  const { me } = useStudio();
  const cache = useLiveCache();
  const saveProfile = useSaveProfile();
  const { id, name } = member;

  const form = useForm<Values>({
    record: { ...employment, employee_code: member.employee_code },
    draftKey: `employee:${id}`,
    validate: ({ items, parking }) => ({
      items: problemOfEmployment(items),
      parking: problemOfParking(parking),
    }),
    submit: async ({ values: { items, parking }, changes, expected }) => {
      const { employee_code: seenCode, ...seen } = expected;
      const request = { id, body: { items, parking, expected: { ...employment, ...seen } } };
      const isDated = !!(changes.items ?? changes.parking);
      if (isDated)
        await confirmSave({
          title: t("Change {name}'s employment?", { name }),
          message: changes.items ? t('It will be:') : t('Only their parking changes.'),
          details: changes.items && (
            <ul>
              {items.map(describePeriod).map((period) => (
                <li key={period}>{period}</li>
              ))}
            </ul>
          ),
          loadPreview: () => cache.api.post('/v1/members/{id}/employment/preview', request),
          isOfOneMember: true,
        });
      // Saved first, since the preview does not check that the code is unique.
      if (changes.employee_code !== undefined)
        await saveProfile(member, {
          employee_code: changes.employee_code,
          expected: { employee_code: seenCode },
        });
      if (isDated) {
        await cache.api.put('/v1/members/{id}/employment', request);
        await cache.readAgain('employment');
      }
      toast(t('{name} has been updated.', { name }));
    },
  });

  return (
    <Drawer
      label={name}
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
        decidesTime(me) &&
        !form.isDirty && (
          <Link
            className="button button-ghost wide-only"
            href={`${HR_PATHS.balances}?balance=${id}`}
          >
            {t('Leave balance')}
          </Link>
        )
      }
    >
      {id === me.id && (
        <Notice tone="neutral">
          {t(
            'Someone else in HR, an exec or an admin changes your own employment and parking, unless the studio has nobody else.',
          )}
        </Notice>
      )}
      <div className="field-pair">
        <TextField
          label={t('Employee code')}
          autoComplete="off"
          maxLength={LIMITS.employeeCode}
          {...form.field('employee_code')}
        />
      </div>
      <PeriodsField {...form.field('items')} />
      <ParkingField {...form.field('parking')} />
      <ConflictDialog form={form} views={VIEWS} />
    </Drawer>
  );
}

function OfMember({ member, onClose }: Props): ReactNode {
  const loaded = useLive(employmentQuery(member.id));
  return (
    <LoadingDrawer label={member.name} from={loaded} onClose={onClose}>
      {(employment) => <EmployeeForm member={member} employment={employment} onClose={onClose} />}
    </LoadingDrawer>
  );
}

export function EmployeeDrawer({ id, onClose }: { id: string; onClose: () => void }): ReactNode {
  return (
    <LoadingDrawer label={t('Employee')} from={useLive(memberQuery(id))} onClose={onClose}>
      {(member) => <OfMember member={member} onClose={onClose} />}
    </LoadingDrawer>
  );
}
