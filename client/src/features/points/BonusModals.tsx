import type { ReactNode } from 'react';
import { formatMonth, type Month } from '@contract/dates';
import { LIMITS } from '@contract/limits';
import { byId, dataOf, idempotent } from '@/lib/api/client';
import type { Schemas } from '@/lib/api/types';
import { useForm } from '@/lib/forms/use-form';
import { useApi } from '@/lib/live/hooks';
import { MoneyField } from '@/ui/fields/MoneyField';
import { TextField } from '@/ui/fields/TextField';
import { FormModal } from '@/ui/Modal';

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
    validate: ({ pool }) => ({ pool: !pool && 'Pool is required' }),
    submit: async ({ values, idempotencyKey }) => {
      await dataOf(
        api.POST('/v1/member-bonuses', {
          body: { month, pool: values.pool ?? 0 },
          ...idempotent(idempotencyKey),
        }),
      );
      onClose();
    },
  });
  return (
    <FormModal
      title={`Bonus for ${formatMonth(month)}`}
      confirmLabel="Propose"
      form={form}
      onClose={onClose}
    >
      <MoneyField
        label="Pool"
        hint="It is shared in proportion to the month's points"
        data-autofocus
        {...form.field('pool')}
      />
    </FormModal>
  );
}

export function ShareModal({
  bonus,
  share,
  onClose,
}: {
  bonus: Bonus;
  share: BonusShare;
  onClose: () => void;
}): ReactNode {
  const api = useApi();
  const form = useForm<{ amount: number | null; reason: string | null }>({
    record: share,
    submit: async ({ values: { amount, reason }, idempotencyKey }) => {
      const body = { member_id: share.id, amount, reason };
      await dataOf(
        api.POST('/v1/member-bonuses/{id}/adjust', {
          ...byId(bonus.id),
          body,
          ...idempotent(idempotencyKey),
        }),
      );
      onClose();
    },
  });
  return (
    <FormModal title={`${share.name}'s share`} confirmLabel="Adjust" form={form} onClose={onClose}>
      <MoneyField
        label="Amount"
        hint="The others share the rest. Empty it to follow points again"
        data-autofocus
        {...form.field('amount')}
      />
      <TextField label="Reason" maxLength={LIMITS.reason} {...form.field('reason')} />
    </FormModal>
  );
}
