import { formatMonth, type Month, shiftMonth } from '@contract/dates';
import type { ReactNode } from 'react';
import { t } from '@contract/message-text';
import type { Control } from '@/lib/forms/use-form';
import { Picker } from './Picker';
import { Stepper } from './Stepper';
import { capitalised } from '@contract/text';

const MONTHS_EACH_WAY = 24;

export function MonthSwitcher({ value, onChange }: Control<Month>): ReactNode {
  const options = Array.from({ length: MONTHS_EACH_WAY * 2 + 1 }, (_, index) => {
    const month = shiftMonth(value, index - MONTHS_EACH_WAY);
    return { value: month, label: capitalised(formatMonth(month)) };
  });

  return (
    <Stepper unit="month" onStep={(steps) => onChange(shiftMonth(value, steps))}>
      <Picker label={t('Month')} options={options} chosen={[value]} onPick={onChange}>
        <button type="button" className="row">
          <strong>{capitalised(formatMonth(value))}</strong>
        </button>
      </Picker>
    </Stepper>
  );
}
