import { SaveCancelled } from '@/lib/forms/use-form';
import { confirm, type Question } from '@/ui/Confirmation';
import { ChangeEffects, type ChangeEffectsProps } from './ChangeEffects';

type ChangeQuestion = Question & ChangeEffectsProps;

/** Asks, with what the change would cancel and move. */
export function confirmChange({
  preview,
  isOfOneMember,
  ...question
}: ChangeQuestion): Promise<boolean> {
  return confirm({
    yes: 'Save',
    no: 'Cancel',
    ...question,
    details: (
      <>
        {question.details}
        <ChangeEffects preview={preview} isOfOneMember={isOfOneMember} />
      </>
    ),
  });
}

/** For a form's `submit`, which it ends if the answer is no. */
export async function confirmSave(question: ChangeQuestion): Promise<void> {
  if (!(await confirmChange({ no: 'Keep editing', ...question }))) throw new SaveCancelled();
}
