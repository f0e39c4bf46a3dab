import { ChevronLeft, ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '@contract/message-text';
import type { Control } from '@/lib/forms/use-form';
import { IconButton } from './Button';
import './Stepper.css';

const LABELS = {
  week: { previous: t('Previous week'), next: t('Next week') },
  month: { previous: t('Previous month'), next: t('Next month') },
  quarter: { previous: t('Previous quarter'), next: t('Next quarter') },
  year: { previous: t('Previous year'), next: t('Next year') },
};

interface StepperProps {
  unit: keyof typeof LABELS;
  onStep: (steps: 1 | -1) => void;
  children: ReactNode;
}

export function Stepper({ unit, onStep, children }: StepperProps): ReactNode {
  return (
    <div className="stepper">
      <IconButton
        icon={ChevronLeft}
        label={LABELS[unit].previous}
        data-repeats
        onClick={() => onStep(-1)}
      />
      {children}
      <IconButton
        icon={ChevronRight}
        label={LABELS[unit].next}
        data-repeats
        onClick={() => onStep(1)}
      />
    </div>
  );
}

export function YearStepper({ value, onChange }: Control<number>): ReactNode {
  return (
    <Stepper unit="year" onStep={(steps) => onChange(value + steps)}>
      <strong className="row">{value}</strong>
    </Stepper>
  );
}
