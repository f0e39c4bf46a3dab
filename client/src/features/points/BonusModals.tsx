import type { ReactNode } from 'react';
import { formatMonth, type Month } from '@contract/dates';
import { LIMITS } from '@contract/limits';
import { t } from '@contract/message-text';
import { formatMoney } from '@contract/numbers';
import { useStaffOptions } from '@/features/members/person-options';
import type { Schemas } from '@/lib/api/types';
import { useForm } from '@/lib/forms/use-form';
import { useApi } from '@/lib/live/hooks';
import { useStudio } from '@/lib/studio';
import { ConflictDialog } from '@/ui/ConflictDialog';
import { MoneyField } from '@/ui/fields/MoneyField';
import { SelectField } from '@/ui/fields/SelectField';
import { TextField } from '@/ui/fields/TextField';
import { FormModal } from '@/ui/Modal';
import { Notice } from '@/ui/States';

export type Bonus = Schemas['Bonus'];
export type BonusShare = Schemas['BonusShare'];

export function PoolModal({
  month,
  bonus,
  onClose,
}: {
  month: Month;
  bonus?: Bonus;
  onClose: () => void;
}): ReactNode {
  const api = useApi();
  const form = useForm<{ pool: number | null }>({
    record: { pool: bonus?.pool ?? null },
    validate: ({ pool }) => ({ pool: !pool && t('Pool is required') }),
    submit: async ({ values, expected, idempotencyKey }) => {
      await api.post('/v1/member-bonuses', {
        body: { month, pool: values.pool ?? 0, expected },
        key: idempotencyKey,
      });
      onClose();
    },
  });
  return (
    <FormModal
      title={t('Bonus for {month}', { month: formatMonth(month) })}
      confirmLabel={t('Propose')}
      form={form}
      onClose={onClose}
    >
      <MoneyField
        label={t('Pool')}
        hint={t("It is shared in proportion to the month's points")}
        data-autofocus
        {...form.field('pool')}
      />
      {bonus?.has_lost_second_person && bonus.shares.some(({ reason }) => reason) && (
        <Notice tone="warning">
          {t(
            'The shares that you set by hand were left for a second person to approve. They will follow points again.',
          )}
        </Notice>
      )}
      <ConflictDialog
        form={form}
        views={{ pool: [t('Pool'), (pool) => pool && formatMoney(pool)] }}
      />
    </FormModal>
  );
}

interface ShareModalProps {
  bonus: Bonus;
  /** Without one, it adds a share for someone who has none. */
  share?: BonusShare;
  onClose: () => void;
}

interface ShareValues {
  member_id: string | null;
  amount: number | null;
  reason: string | null;
}

export function ShareModal({ bonus, share, onClose }: ShareModalProps): ReactNode {
  const api = useApi();
  const { me } = useStudio();
  const others = useStaffOptions().filter(
    ({ value }) => value !== me.id && !bonus.shares.some(({ id }) => id === value),
  );
  const form = useForm<ShareValues>({
    record: {
      member_id: share?.id ?? null,
      amount: share?.amount ?? null,
      reason: share?.reason ?? null,
    },
    validate: ({ member_id, amount, reason }) => ({
      member_id: !member_id && t('Member is required'),
      amount: !share && amount === null && t('Amount is required'),
      reason: amount !== null && !reason?.trim() && t('Reason is required'),
    }),
    submit: async ({ values, expected: { amount, reason }, idempotencyKey }) => {
      await api.post('/v1/member-bonuses/{id}/adjust', {
        id: bonus.id,
        body: { ...values, member_id: values.member_id ?? '', expected: { amount, reason } },
        key: idempotencyKey,
      });
      onClose();
    },
  });
  return (
    <FormModal
      title={share ? t("{name}'s share", { name: share.name }) : t('Add a share')}
      confirmLabel={share ? t('Adjust') : t('Add')}
      form={form}
      onClose={onClose}
    >
      {!share && <SelectField label={t('Member')} options={others} {...form.field('member_id')} />}
      <MoneyField
        label={t('Amount')}
        hint={
          share?.reason
            ? t('The others share the rest. Empty it to follow points again')
            : t('The others share the rest')
        }
        data-autofocus={share && true}
        {...form.field('amount')}
      />
      <TextField label={t('Reason')} maxLength={LIMITS.reason} {...form.field('reason')} />
      <ConflictDialog
        form={form}
        views={{
          amount: [t('Amount'), (amount) => amount !== null && formatMoney(amount)],
          reason: [t('Reason')],
        }}
      />
    </FormModal>
  );
}
