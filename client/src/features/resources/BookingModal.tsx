import { type ReactNode, useState } from 'react';
import { mondayOf, type Period, shiftDay, weekOrder } from '@contract/dates';
import { LIMITS } from '@contract/limits';
import { t } from '@contract/message-text';
import { sumOf, toHundredths } from '@contract/numbers';
import { firstBookedWeek, PLAN_MESSAGES } from '@contract/planning';
import { contributorIdsOf } from '@contract/projects';
import { personOptions, useWorkerOptions } from '@/features/members/person-options';
import { projectQuery } from '@/features/projects/queries';
import { type Person, type Schemas } from '@/lib/api/types';
import { formatHours } from '@/lib/format';
import { useForm } from '@/lib/forms/use-form';
import { useLive, useLiveCache } from '@/lib/live/hooks';
import { useAnswer } from '@/lib/live/use-answer';
import { useStudio } from '@/lib/studio';
import { toast } from '@/lib/toasts';
import { FormModal } from '@/ui/Modal';
import { named } from '@/ui/Picker';
import { Notice } from '@/ui/States';
import { CheckField } from '@/ui/fields/CheckField';
import { DateField } from '@/ui/fields/DateField';
import { SelectField } from '@/ui/fields/SelectField';
import { NumberField } from '@/ui/fields/TextField';
import { usePlanRange } from './PlanWeeks';
import { allocationsQuery } from './queries';

export interface BookingValues extends Period {
  member_id: string | null;
  project_id: string | null;
  hours: number | null;
  is_tentative: boolean;
}

const WEEKS_IN_A_QUARTER = 13;

/** What the booking replaces, and what it makes of the credits. */
function Effect({
  values,
  member_id,
  project_id,
}: {
  values: BookingValues;
  member_id: string;
  project_id: string;
}): ReactNode {
  const { today, settings } = useStudio();
  const { end_date, hours, is_tentative } = values;
  const start_date = firstBookedWeek(values);
  const project = useLive(projectQuery(project_id)).data;
  const held = useLive(allocationsQuery({ member_id, project_id, start_date, end_date })).data
    ?.data;
  const asFirm =
    hours === null || hours < 0
      ? null
      : { ...values, member_id, project_id, hours, is_tentative: false };
  const { credits } =
    useAnswer(asFirm, (api, body) =>
      api.post('/v1/member-weekly-resources/range/preview', { body }),
    ).data ?? {};
  if (!held || hours === null || hours < 0) return null;

  const weeks = weekOrder(start_date, end_date);
  const [booked, replaced] = [
    hours * weeks,
    sumOf(held.map((cell) => cell.hours + cell.tentative_hours)),
  ];
  const inCredits = (total: number): number => toHundredths(total / settings.credit_hours);
  const [needed, total] = [credits?.outlook?.needed ?? 0, credits?.total ?? null];
  const firm = sumOf(held.map((cell) => cell.hours));
  const isShutOut =
    project?.tracks_time &&
    project.visibility === 'PRIVATE' &&
    !contributorIdsOf(project).includes(member_id);
  return (
    <>
      <p role="status">
        {t('{hours} over {weeks, plural, one {# week} other {# weeks}}, or {credits} credits.', {
          hours: formatHours(booked),
          weeks,
          credits: inCredits(booked),
        })}
        {replaced > 0 &&
          ` ${t('It replaces the {hours} planned in them.', { hours: formatHours(replaced) })}`}
      </p>
      {is_tentative && firm > 0 && (
        <Notice tone="warning">
          {t('{hours} of those are firm now, and would no longer be.', {
            hours: formatHours(firm),
          })}
        </Notice>
      )}
      {isShutOut && (
        <Notice tone="warning">
          {t(
            'They are not in this private project, so they cannot log hours in it until they are added.',
          )}
        </Notice>
      )}
      {mondayOf(start_date) < mondayOf(today) && (
        <Notice tone="warning">
          {t('It includes weeks that have ended, whose plan and credits change too.')}
        </Notice>
      )}
      {total !== null && needed > total && booked > 0 && (
        <Notice tone={is_tentative ? 'info' : 'warning'}>
          {is_tentative
            ? t(
                'Once it is firm, the plan would need {needed} credits, and the project has {total}.',
                { needed, total },
              )
            : t('The plan would need {needed} credits, and the project has {total}.', {
                needed,
                total,
              })}
        </Notice>
      )}
    </>
  );
}

interface BookingModalProps {
  projects: Schemas['Named'][];
  /** Of a line, who may have left since. */
  member?: Person;
  start: Partial<BookingValues>;
  onClose: () => void;
}

export function BookingModal({ projects, member, start, onClose }: BookingModalProps): ReactNode {
  const cache = useLiveCache();
  const workers = useWorkerOptions();
  const shown = usePlanRange().start_date;
  const thisWeek = mondayOf(useStudio().today);
  const start_date = shown > thisWeek ? shown : thisWeek;
  const [record] = useState<BookingValues>({
    member_id: null,
    project_id: null,
    start_date,
    end_date: shiftDay(start_date, WEEKS_IN_A_QUARTER * 7 - 1),
    hours: null,
    is_tentative: false,
    ...start,
  });
  const form = useForm<BookingValues>({
    record,
    validate: ({ member_id, project_id, hours }) => ({
      member_id: !member_id && t('Choose someone'),
      project_id: !project_id && t('Choose a project'),
      hours: (hours === null || hours < 0) && PLAN_MESSAGES.hours,
    }),
    submit: async ({ values }) => {
      const { credits } = await cache.api.put('/v1/member-weekly-resources/range', {
        body: values as Schemas['BookRange'],
      });
      const short = credits.outlook?.short ?? 0;
      toast(
        short > 0
          ? t('Booked. The plan needs {credits} more credits than the project has.', {
              credits: short,
            })
          : t('The plan has been updated.'),
      );
      onClose();
      await cache.readAgain('plan');
    },
  });
  const { values } = form;
  const { member_id, project_id } = values;
  const isInRange =
    values.start_date <= values.end_date &&
    weekOrder(values.start_date, values.end_date) <= LIMITS.reportWeeks;
  return (
    <FormModal title={t('Book hours')} confirmLabel={t('Book')} form={form} onClose={onClose}>
      <SelectField
        label={t('Member')}
        options={member ? personOptions([member]) : workers}
        disabled={!!member}
        {...form.field('member_id')}
      />
      <SelectField
        label={t('Project')}
        options={named(projects)}
        disabled={projects.length === 1}
        {...form.field('project_id')}
      />
      <NumberField
        label={t('Hours a week')}
        unit="h"
        hint={t('0 clears these weeks')}
        data-autofocus={!!member || undefined}
        {...form.field('hours')}
      />
      <div className="field-pair">
        <DateField label={t('From')} {...form.field('start_date')} />
        <DateField label={t('Until')} min={values.start_date} {...form.field('end_date')} />
      </div>
      <CheckField
        label={t('Tentative')}
        words={t('Shown apart. It counts in neither load nor credits.')}
        {...form.field('is_tentative')}
      />
      {member_id && project_id && isInRange && (
        <Effect values={values} member_id={member_id} project_id={project_id} />
      )}
    </FormModal>
  );
}
