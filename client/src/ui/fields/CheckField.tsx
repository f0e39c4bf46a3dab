import type { ReactNode } from 'react';
import type { Control } from '@/lib/forms/use-form';
import { Field, type FieldProps } from './Field';

type CheckFieldProps = FieldProps & Control<boolean> & { words: string };

export function CheckField({ value, onChange, words, ...field }: CheckFieldProps): ReactNode {
  return (
    <Field {...field}>
      {(attributes) => (
        <span className="fact">
          <input
            type="checkbox"
            checked={value}
            onChange={(event) => onChange(event.target.checked)}
            {...attributes}
          />
          {/* A second label would change the box's name each time the words change. */}
          <span
            className="muted"
            onClick={attributes.disabled ? undefined : () => onChange(!value)}
          >
            {words}
          </span>
        </span>
      )}
    </Field>
  );
}
