import type { ComponentProps, ReactNode } from 'react';
import { GoalSelect } from '../week-goals/GoalSelect';
import { Properties } from '@/ui/fields/Field';

export default function ComposerGoal(props: ComponentProps<typeof GoalSelect>): ReactNode {
  return (
    <Properties>
      <GoalSelect {...props} />
    </Properties>
  );
}
