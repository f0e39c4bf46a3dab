import type { ComponentProps, ReactNode } from 'react';
import { Properties } from '@/ui/fields/Field';
import { GoalSelect } from '../week-goals/GoalSelect';

export default function ComposerGoal(props: ComponentProps<typeof GoalSelect>): ReactNode {
  return (
    <Properties>
      <GoalSelect {...props} />
    </Properties>
  );
}
