import type { ReactNode } from 'react';
import { weekOf } from '@contract/dates';
import { LIMITS } from '@contract/limits';
import { t } from '@contract/message-text';
import { useForm } from '@/lib/forms/use-form';
import { useApi, useLive } from '@/lib/live/hooks';
import { toast } from '@/lib/toasts';
import { ConflictDialog } from '@/ui/ConflictDialog';
import { TextAreaField } from '@/ui/fields/TextField';
import { FormModal } from '@/ui/Modal';
import { ownFeedbackQuery } from './queries';
import { RatingField } from './Rating';
import type { ReviewProps } from './review-props';

export default function FeedbackModal({
  week,
  projectName,
  onClose,
}: ReviewProps & { projectName?: string }): ReactNode {
  const api = useApi();
  const own = useLive(ownFeedbackQuery(week));
  const form = useForm<{ feedback: string; rating: number | null }>({
    record: own.data?.data[0] ?? { feedback: '', rating: null },
    draftKey: `weekly-feedback:${week.project_id}:${week.week_time_id}`,
    validate: ({ feedback }) => ({ feedback: !feedback.trim() && t('Feedback is required') }),
    submit: async ({ values: { feedback, rating }, expected }) => {
      await api.put('/v1/weekly-feedback', { body: { ...week, feedback, rating, expected } });
      toast(t('Thank you for your feedback.'));
      onClose();
    },
  });
  const { label } = weekOf(week.week_time_id);
  return (
    <FormModal
      title={
        projectName
          ? t('Feedback on {project}, {week}', { project: projectName, week: label })
          : t('Feedback on {week}', { week: label })
      }
      confirmLabel={t('Send')}
      isWaiting={!own.data}
      form={form}
      onClose={onClose}
    >
      <TextAreaField
        label={t('How did the week go?')}
        hint={t(
          "The project's leads, your team leader, HR, execs and admins read it, with your name",
        )}
        maxLength={LIMITS.longText}
        hasFocus
        {...form.field('feedback')}
      />
      <RatingField {...form.field('rating')} />
      <ConflictDialog
        form={form}
        views={{
          feedback: [t('Feedback')],
          rating: [t('Rating')],
        }}
      />
    </FormModal>
  );
}
