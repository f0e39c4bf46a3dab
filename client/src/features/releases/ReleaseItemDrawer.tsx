import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { t, textOf } from '@contract/message-text';
import { isConfirmed, RELEASE_MESSAGES } from '@contract/releases';
import { HistoryButton } from '@/features/history/HistoryButton';
import { personOptions } from '@/features/members/person-options';
import { useProject } from '@/features/projects/project-context';
import { RecordDrawer } from '@/features/records/RecordDrawer';
import { useDrawerTab } from '@/features/records/use-drawer-tab';
import { type RecordDrawerProps, withRecord } from '@/features/records/with-record';
import type { ReleaseItem } from '@/lib/api/types';
import { useForm } from '@/lib/forms/use-form';
import { useLive } from '@/lib/live/hooks';
import { mergeRichText } from '@/lib/merge/merge-text';
import { toast } from '@/lib/toasts';
import { Button } from '@/ui/Button';
import { Chip } from '@/ui/Chip';
import type { FieldViews } from '@/ui/ConflictDialog';
import { Properties } from '@/ui/fields/Field';
import { AuthorFacts } from '@/ui/fields/PersonFact';
import { labelsFor, MultiSelectField, SelectField } from '@/ui/fields/SelectField';
import { named } from '@/ui/Picker';
import { RichTextField } from '@/ui/rich-text/RichTextField';
import { RichTextView } from '@/ui/rich-text/RichTextView';
import { Notice } from '@/ui/States';
import { type Tab, Tabs } from '@/ui/Tabs';
import { type ItemValues, useItemActions } from './item-actions';
import { LinkedBugs } from './LinkedBugs';
import { openReleasesQuery, releaseItemQuery } from './queries';
import { RELEASE_TOASTS } from './release-labels';
import { LinkedTasks } from './LinkedTasks';

type ItemTab = 'description' | 'tasks' | 'issues';

function ReleaseItemDrawer(opened: RecordDrawerProps<ReleaseItem>): ReactNode {
  const { record: item, isGone } = opened;
  const { project, assignable, canWork } = useProject();
  const actions = useItemActions();
  const [tab, setTab] = useDrawerTab<ItemTab>(['description', 'tasks', 'issues']);
  const isReadOnly = !canWork || isGone;
  const isSettled = isReadOnly || isConfirmed(item.release);

  const people = personOptions([...assignable, ...item.members]);
  const others = useLive(openReleasesQuery(project.id)).data?.data ?? [];
  const releases = named(
    others.some(({ id }) => id === item.release_id) ? others : [item.release, ...others],
  );

  const form = useForm<ItemValues>({
    record: item,
    draftKey: `release-item:${item.id}`,
    isLocked: isReadOnly && !isGone,
    merge: { description: mergeRichText },
    validate: ({ content }) => ({ content: !content.trim() && RELEASE_MESSAGES.contentRequired }),
    submit: async ({ changes, expected }) => {
      const saved = await actions.update(item, changes, expected);
      toast(RELEASE_TOASTS.updated);
      return saved;
    },
  });

  const views: FieldViews<ItemValues> = {
    content: [t('Content')],
    description: [t('Description'), (description) => <RichTextView value={description} />],
    member_ids: [t('Members'), (ids) => labelsFor(people, ids)],
    release_id: [t('Release'), (id) => labelsFor(releases, [id])],
  };
  const tabs: Tab<ItemTab>[] = [
    { value: 'description', label: t('Description') },
    { value: 'tasks', label: t('Tasks ({count})', { count: item.total_tasks }) },
    { value: 'issues', label: t('Issues ({count})', { count: item.total_issues }) },
  ];

  const heading = (
    <>
      {isReadOnly ? (
        <Chip tone={item.is_completed ? 'success' : 'neutral'}>
          {item.is_completed ? t('Completed') : t('Not completed')}
        </Chip>
      ) : (
        <Button
          icon={Check}
          data-done={item.is_completed}
          onClick={() => actions.toggleCompleted(item)}
        >
          {item.is_completed ? t('Completed') : t('Mark as complete')}
        </Button>
      )}
      <span className="truncate muted wide-only">{item.release.name}</span>
    </>
  );
  const properties = (
    <Properties>
      <SelectField
        label={t('Release')}
        options={releases}
        disabled={isSettled}
        {...form.field('release_id')}
      />
      <MultiSelectField
        label={t('Members')}
        options={people}
        disabled={isReadOnly}
        {...form.field('member_ids')}
      />
      <AuthorFacts verb="added" by={item.created_by_info} at={item.created_at} />
    </Properties>
  );

  return (
    <RecordDrawer
      {...opened}
      kind="release-item"

      views={views}
      label={t('Release item: {name}', { name: item.content })}
      form={form}
      isReadOnly={isReadOnly}

      heading={heading}
      properties={properties}
      title={{ field: 'content', label: t('Content'), isReadOnly: isSettled }}
      aboveTitle={
        isSettled &&
        !isReadOnly && <Notice tone="info">{textOf(RELEASE_MESSAGES.confirmed)}</Notice>
      }
      actions={
        !isGone && <HistoryButton kind="release-item" record={item} form={!isSettled && form} />
      }
      removal={
        !isSettled && { label: t('Remove release item'), remove: () => actions.remove(item) }
      }
    >
      <Tabs label={t('Release item')} tabs={tabs} value={tab} onChange={setTab} />
      {tab === 'description' && (
        <RichTextField
          label={t('Description')}
          isReadOnly={isSettled}
          {...form.field('description')}
        />
      )}
      {tab === 'tasks' && !isGone && <LinkedTasks item={item} />}
      {tab === 'issues' && !isGone && <LinkedBugs item={item} />}
    </RecordDrawer>
  );
}

export default withRecord(releaseItemQuery, ReleaseItemDrawer);
