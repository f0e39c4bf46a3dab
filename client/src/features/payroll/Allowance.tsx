import { LIMITS } from '@contract/limits';
import { DECISION_MESSAGES } from '@contract/payments';
import { actsAsHrFor } from '@contract/time-requests';
import { type ReactNode, useState } from 'react';
import { quantityOf } from '@contract/numbers';
import { dataOf, idempotent } from '@/lib/api/client';
import type { Person } from '@/lib/api/types';
import { useForm } from '@/lib/forms/use-form';
import { useApi, useLive } from '@/lib/live/hooks';
import { useStudio } from '@/lib/studio';
import { Button } from '@/ui/Button';
import { Chip } from '@/ui/Chip';
import { labelled } from '@/ui/fields/Picker';
import { SelectField } from '@/ui/fields/SelectField';
import { NumberField, TextField } from '@/ui/fields/TextField';
import { FormModal } from '@/ui/Modal';
import { Progress } from '@/ui/Progress';
import { Loaded, Skeleton } from '@/ui/States';
import { YearStepper } from '@/ui/Stepper';
import { Instant } from '@/ui/Time';
import { balancesQuery } from '../time-requests/queries';
import { adjustmentsQuery } from './queries';
import { useYear } from './use-year';

const DIRECTIONS = labelled(['add', 'take'], { add: 'Add', take: 'Take away' });

const withSign = (days: number): string =>
  `${days > 0 ? '+' : '−'}${quantityOf(Math.abs(days), 'day')}`;

function AdjustmentModal({
  member,
  year,
  onClose,
}: {
  member: Person;
  year: number;
  onClose: () => void;
}): ReactNode {
  const api = useApi();
  const form = useForm<{ direction: 'add' | 'take'; days: number | null; reason: string }>({
    record: { direction: 'add', days: 1, reason: '' },
    validate: ({ days, reason }) => ({
      days:
        !(days && days > 0 && Number.isInteger(days * 2)) && 'Enter whole or half days, above 0',
      reason: !reason.trim() && DECISION_MESSAGES.reasonRequired,
    }),
    submit: async ({ values: { direction, days, reason }, idempotencyKey }) => {
      const body = {
        member_id: member.id,
        year,
        reason,
        days: (days ?? 0) * (direction === 'add' ? 1 : -1),
      };
      await dataOf(api.POST('/v1/leave-adjustments', { body, ...idempotent(idempotencyKey) }));
      onClose();
    },
  });

  return (
    <FormModal
      title={`Adjust ${member.name}'s allowance for ${year}`}
      confirmLabel="Adjust"
      form={form}
      onClose={onClose}
    >
      <div className="field-pair">
        <SelectField label="Change" options={DIRECTIONS} {...form.field('direction')} />
        <NumberField label="Days" data-autofocus {...form.field('days')} />
      </div>
      <TextField
        label="Reason"
        autoComplete="off"
        maxLength={LIMITS.reason}
        {...form.field('reason')}
      />
    </FormModal>
  );
}

/** A member's days off for a year, and each change that HR has made to them. */
export function Allowance({ member }: { member: Person }): ReactNode {
  const { me } = useStudio();
  const [year, setYear] = useYear();
  const [isAdjusting, setIsAdjusting] = useState(false);
  const newYear = `${year}-01-01`;
  const balance = useLive(balancesQuery(member.id, [newYear])).data?.get(newYear);
  const adjustments = useLive(adjustmentsQuery(member.id, year));

  return (
    <section className="panel" aria-label="Day-off allowance">
      <div className="row row-wrap">
        <h3>Day-off allowance</h3>
        <span className="row push-right">
          <YearStepper value={year} onChange={setYear} />
          {actsAsHrFor(me, member.id) && (
            <Button onClick={() => setIsAdjusting(true)}>Adjust</Button>
          )}
        </span>
      </div>
      <p className="row">
        {balance
          ? `${balance.day_off_year} of ${quantityOf(balance.day_off_allowance, 'day')} left`
          : '–'}
        <Progress
          label="Days off left"
          done={balance?.day_off_year ?? 0}
          total={balance?.day_off_allowance ?? 0}
        />
      </p>
      <Loaded from={adjustments} skeleton={<Skeleton rows={1} />}>
        {({ data }) =>
          data.length === 0 ? (
            <p className="muted">No adjustments in {year}.</p>
          ) : (
            <ul className="ledger">
              {data.map(({ id, days, reason, created_by, created_at }) => (
                <li key={id} className="row">
                  <Chip tone={days > 0 ? 'success' : 'danger'}>{withSign(days)}</Chip>
                  <div>
                    <p className="plain-text">{reason}</p>
                    <p className="muted small">
                      {created_by.name} · <Instant of={created_at} />
                    </p>
                  </div>
                </li>
              ))}
            </ul>
          )
        }
      </Loaded>
      {isAdjusting && (
        <AdjustmentModal member={member} year={year} onClose={() => setIsAdjusting(false)} />
      )}
    </section>
  );
}
