import { formatDay } from '@contract/dates';
import { LIMITS } from '@contract/limits';
import { PAYMENT_MESSAGES } from '@contract/payments';
import { worksHere } from '@contract/people';
import type { ReactNode } from 'react';
import { t } from '@contract/message-text';
import type { Profile } from '@/lib/api/types';
import { useForm } from '@/lib/forms/use-form';
import { useStudio } from '@/lib/studio';
import { toast } from '@/lib/toasts';
import { Avatar } from '@/ui/Avatar';
import { ConflictDialog, type FieldViews } from '@/ui/ConflictDialog';
import { DateField } from '@/ui/fields/DateField';
import { Fact, FieldGrid } from '@/ui/fields/Field';
import { clearable } from '@/ui/fields/SelectField';
import { TextField } from '@/ui/fields/TextField';
import { PictureField } from '@/ui/files/PictureField';
import { PageHeader } from '@/ui/Page';
import { PageForm } from '@/ui/PageForm';
import {
  BankFields,
  describeBank,
  isBankBlank,
  isBankComplete,
  NO_BANK_DETAILS,
} from './BankFields';
import { EmploymentFacts } from './EmploymentFacts';
import { useSaveProfile } from './use-save-profile';

type Values = Pick<Profile, 'name' | 'avatar' | 'phone' | 'birthday' | 'payment_information'>;

const viewsFor = (me: Profile): FieldViews<Values> => ({
  name: [t('Name')],
  avatar: [t('Avatar'), (avatar) => <Avatar of={{ ...me, avatar }} />],
  phone: [t('Phone')],
  birthday: [t('Birthday'), (birthday) => birthday && formatDay(birthday)],
  payment_information: [t('Bank details'), describeBank],
});

function Employment({ of: me }: { of: Profile }): ReactNode {
  return (
    <FieldGrid title={t('Employment, kept by HR')}>
      <Fact label={t('Job role')}>{me.roles.map(({ name }) => name).join(', ')}</Fact>
      <Fact label={t('Team')}>{me.teams.map(({ name }) => name).join(', ')}</Fact>
      <EmploymentFacts of={me} />
    </FieldGrid>
  );
}

export default function ProfilePage(): ReactNode {
  const { me, today } = useStudio();
  const saveProfile = useSaveProfile();
  const form = useForm<Values>({
    record: me,
    draftKey: 'profile',
    validate: ({ name, payment_information: bank }) => ({
      name: !name.trim() && t('Name is required'),
      payment_information: !!bank && !isBankComplete(bank) && PAYMENT_MESSAGES.informationRequired,
    }),
    submit: async ({ changes, expected }) => {
      const saved = await saveProfile(me, { ...changes, expected });
      toast(t('Your profile has been updated.'));
      return saved;
    },
  });
  const bank = form.field('payment_information');

  return (
    <>
      <PageHeader title={t('Profile')} />
      <PageForm form={form}>
        <PictureField
          kind="avatar"
          of={{ id: me.id, name: form.values.name }}
          {...form.field('avatar')}
        />
        <FieldGrid>
          <TextField
            label={t('Name')}
            autoComplete="name"
            maxLength={LIMITS.name}
            {...form.field('name')}
          />
          <TextField label={t('E-mail')} readOnly value={me.email} onChange={() => undefined} />
          <TextField
            label={t('Phone')}
            type="tel"
            autoComplete="tel"
            maxLength={LIMITS.phone}
            {...form.field('phone')}
          />
          {worksHere(me) && (
            <DateField
              label={t('Birthday')}
              hint={t('Colleagues do not see the year')}
              isFarReaching
              isDayDisabled={(day) => day > today}
              {...clearable(form.field('birthday'))}
            />
          )}
        </FieldGrid>
        {worksHere(me) && (
          <>
            <BankFields
              title={t('Bank details, for your payment requests')}
              warningOf={(part) => form.warningOf('payment_information', part)}
              error={bank.error}
              value={bank.value ?? NO_BANK_DETAILS}
              onChange={(details) => bank.onChange(isBankBlank(details) ? null : details)}
            />
            <Employment of={me} />
          </>
        )}
      </PageForm>
      <ConflictDialog form={form} views={viewsFor(me)} />
    </>
  );
}
