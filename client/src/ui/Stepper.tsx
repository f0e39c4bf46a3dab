import { ChevronLeft, ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Control } from '@/lib/forms/use-form';
import { IconButton } from './Button';
import './Stepper.css';

interface StepperProps {
  /** As in "Previous week". */
  unit: string;
  onStep: (steps: 1 | -1) => void;
  children: ReactNode;
}

export function Stepper({ unit, onStep, children }: StepperProps): ReactNode {
  return (
    <div className="stepper">
      <IconButton
        icon={ChevronLeft}
        label={`Previous ${unit}`}
        data-repeats
        onClick={() => onStep(-1)}
      />
      {children}
      <IconButton
        icon={ChevronRight}
        label={`Next ${unit}`}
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
