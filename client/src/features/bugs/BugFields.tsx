import type { ReactNode } from 'react';
import { isBugOverdue } from '@contract/bugs';
import { fileIdOf } from '@contract/files';
import { LIMITS } from '@contract/limits';
import { t } from '@contract/message-text';
import { webAddressOf } from '@contract/text';
import type { Bug } from '@/lib/api/types';
import { useStudio } from '@/lib/studio';
import { OverdueDate } from '@/ui/DueMark';
import { DateField } from '@/ui/fields/DateField';
import { Fact, Properties } from '@/ui/fields/Field';
import { PersonFact } from '@/ui/fields/PersonFact';
import { clearable, SelectField } from '@/ui/fields/SelectField';
import { LinkField, NumberField, TextAreaField } from '@/ui/fields/TextField';
import { MediaField } from '@/ui/files/MediaField';
import { WebLink } from '@/ui/LinkedText';
import { RichTextField } from '@/ui/rich-text/RichTextField';
import { Instant } from '@/ui/Time';
import { personOptions } from '../members/person-options';
import { useProject } from '../projects/project-context';
import { ProjectField } from '../projects/ProjectChoice';
import { AnyGoalSelect } from '../week-goals/AnyGoalSelect';
import { BUG_PRIORITY_OPTIONS, BUG_STATUS_OPTIONS, SEVERITY_OPTIONS } from './bug-icons';
import type { BugValues } from './bug-values';
import { FeatureSelect } from './FeatureSelect';
import type { PropertiesForm } from '@/lib/forms/use-instant-fields';
import { ReleaseFact } from '../records/RecordParts';
import { TagsField } from '../tags/TagsField';

interface BugFieldsProps {
  form: PropertiesForm<BugValues>;
  bug?: Bug;
  isReadOnly?: boolean;
}

function People({ bug }: { bug: Bug }): ReactNode {
  return (
    <>
      <PersonFact label={t('Reporter')} of={bug.creator} />
      <Fact label={t({ context: 'time', template: 'Reported' })}>
        <Instant of={bug.created_at} />
      </Fact>
      {bug.resolver && <PersonFact label={t('Resolved by')} of={bug.resolver} />}
    </>
  );
}

export function BugProperties({ form, bug, isReadOnly }: BugFieldsProps): ReactNode {
  const { assignable, canWork, seesEstimates } = useProject();
  const { today } = useStudio();
  const { values } = form;
  const isPlanLocked = isReadOnly || !canWork;

  return (
    <Properties isReadOnly={isReadOnly}>
      {!bug && (
        <ProjectField
          onChange={() => form.revert('feature_id', 'member_id', 'week_goal_id', 'tag_ids')}
        />
      )}
      <SelectField label={t('Status')} options={BUG_STATUS_OPTIONS} {...form.field('status')} />
      <FeatureSelect {...form.field('feature_id')} />
      <SelectField label={t('Severity')} options={SEVERITY_OPTIONS} {...form.field('severity')} />
      <SelectField
        label={t('Priority')}
        options={BUG_PRIORITY_OPTIONS}
        {...form.field('priority')}
      />
      <SelectField
        label={t('Assignee')}
        options={personOptions([...assignable, ...(bug?.member ? [bug.member] : [])])}
        disabled={isPlanLocked}
        {...clearable(form.field('member_id'))}
      />
      <TagsField held={bug?.tags} {...form.field('tag_ids')} />
      <DateField
        label={t('Deadline')}
        display={isBugOverdue(values, today) && <OverdueDate day={values.deadline} />}
        disabled={isPlanLocked}
        {...form.field('deadline')}
      />
      {seesEstimates && (
        <NumberField
          label={t('Estimation')}
          placeholder={t('Hours')}
          unit="h"
          {...(form.typedField ?? form.field)('estimate_hour')}
        />
      )}
      <AnyGoalSelect {...form.field('week_goal_id')} />
      <ReleaseFact item={bug?.release_item} />
      {bug && <People bug={bug} />}
    </Properties>
  );
}

function RecordLink({ form, isReadOnly }: BugFieldsProps): ReactNode {
  const link = form.values.record_link?.trim() ?? '';
  const href = fileIdOf(link) ? link : webAddressOf(link);
  if (isReadOnly)
    return (
      href && (
        <Fact label={t('Record link')}>
          <WebLink href={href} />
        </Fact>
      )
    );
  return (
    <LinkField
      label={t('Record link')}

      autoComplete="off"

      hint={href && <WebLink href={href}>{t('Open the recording')}</WebLink>}
      {...form.field('record_link')}
    />
  );
}

export function BugReport({ form, isReadOnly }: BugFieldsProps): ReactNode {
  const expected = form.values.expected_result;
  return (
    <>
      <RichTextField
        label={t('Description')}
        isReadOnly={isReadOnly}
        {...form.field('description')}
      />
      {isReadOnly ? (
        expected && (
          <Fact label={t('Expected result')}>
            <span className="plain-text">{expected}</span>
          </Fact>
        )
      ) : (
        <TextAreaField
          label={t('Expected result')}
          maxLength={LIMITS.longText}
          {...form.field('expected_result')}
        />
      )}
      <RecordLink form={form} isReadOnly={isReadOnly} />
      <MediaField kind="ANY_IMAGE" isReadOnly={isReadOnly} {...form.field('image_links')} />
      <MediaField kind="VIDEO" isReadOnly={isReadOnly} {...form.field('video_links')} />
    </>
  );
}
