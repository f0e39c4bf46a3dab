import { t } from '@contract/message-text';
import type { ChangePreview } from '@/lib/api/types';
import { SaveCancelled } from '@/lib/forms/use-form';
import { confirm, type Question } from '@/ui/Confirmation';
import { Notice } from '@/ui/States';
import { CANCELS_MORE, cancelsMore } from './cancels-more';
import { ChangeEffects, type ChangeEffectsProps } from './ChangeEffects';

interface ChangeQuestion extends Omit<Question, 'yes'>, Omit<ChangeEffectsProps, 'preview'> {
  yes?: string;
  loadPreview: () => Promise<ChangePreview>;
}

/** Confirms a change with its effects, and again if they grew in the meantime. */
export async function confirmChange({
  loadPreview,
  isOfOneMember,
  ...question
}: ChangeQuestion): Promise<boolean> {
  let preview = await loadPreview();
  for (let isRepeat = false; ; isRepeat = true) {
    const details = (
      <>
        {isRepeat && <Notice tone="warning">{CANCELS_MORE}</Notice>}
        {question.details}
        <ChangeEffects preview={preview} isOfOneMember={isOfOneMember} />
      </>
    );
    if (!(await confirm({ yes: t('Save'), ...question, details }))) return false;
    const seen = preview;
    preview = await loadPreview();
    if (!cancelsMore(preview, seen)) return true;
  }
}

/** For a form's `submit`. Throws `SaveCancelled` if the user declines. */
export async function confirmSave(question: ChangeQuestion): Promise<void> {
  if (!(await confirmChange({ no: t('Keep editing'), ...question }))) throw new SaveCancelled();
}
