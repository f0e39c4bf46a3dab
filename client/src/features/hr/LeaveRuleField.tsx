import type { ReactNode } from 'react';
import {
  hasOwnLimit,
  LEAVE_PAYER_LABELS,
  LEAVE_PAYERS,
  LEAVE_SOURCE_LABELS,
  LEAVE_SOURCES,
  ruleNameOf,
  type LeavePayer,
  type LeaveRule,
  type LeaveSource,
  type LeaveType,
} from '@contract/leave-types';
import { t, textOf } from '@contract/message-text';
import type { Control } from '@/lib/forms/use-form';
import { FieldError } from '@/ui/fields/Field';
import { SelectField } from '@/ui/fields/SelectField';
import { NumberField } from '@/ui/fields/TextField';
import { labelled } from '@/ui/Picker';
import { TERM_LABELS } from '@contract/terms';
import { LEAVE_TYPE_NAMES } from '../time-requests/request-words';

const SOURCES = labelled(LEAVE_SOURCES, LEAVE_SOURCE_LABELS);
const PAYERS = labelled(LEAVE_PAYERS, LEAVE_PAYER_LABELS);

export function LeaveRulesHeading(): ReactNode {
  return (
    <div className="leave-rule muted small wide-only" aria-hidden>
      <span />
      <span>{t('Draws on')}</span>
      <span>{t('Paid by')}</span>
      <span>{t('Days')}</span>
    </div>
  );
}

export function LeaveRuleField({
  type,
  value: rule,
  onChange,
  error,
  hint,
}: Control<LeaveRule> & { type: LeaveType; hint?: string }): ReactNode {
  const setSource = (draws_on: LeaveSource): void =>
    onChange({ ...rule, draws_on, limit: hasOwnLimit(draws_on) ? rule.limit : null });
  const setPayer = (paid_by: LeavePayer): void =>
    onChange(
      paid_by === 'NOBODY' ? { draws_on: 'NOTHING', paid_by, limit: null } : { ...rule, paid_by },
    );

  return (
    <div className="leave-rule" role="group" aria-label={textOf(TERM_LABELS[ruleNameOf(type)])}>
      <span>{LEAVE_TYPE_NAMES[type]}</span>
      <SelectField
        label={t('Draws on')}
        options={SOURCES}
        value={rule.draws_on}
        onChange={setSource}
      />
      <SelectField label={t('Paid by')} options={PAYERS} value={rule.paid_by} onChange={setPayer} />
      {hasOwnLimit(rule.draws_on) && (
        <NumberField
          label={t('Days')}
          value={rule.limit}
          onChange={(limit) => onChange({ ...rule, limit })}
        />
      )}
      {error && <FieldError>{error}</FieldError>}
      {!error && hint && <p className="field-note muted">{hint}</p>}
    </div>
  );
}
