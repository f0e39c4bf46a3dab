import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { LIMITS } from '@contract/limits';
import { isConfirmed, RELEASE_MESSAGES } from '@contract/releases';
import { HistoryButton } from '@/features/history/HistoryButton';
import { personOptions } from '@/features/members/person-options';
import { useProject } from '@/features/projects/project-context';
import { GoneNotice } from '@/features/records/GoneNotice';
import {
  CopyLinkButton,
  MoreActions,
  type RecordDrawerProps,
  RemoveItem,
} from '@/features/records/RecordParts';
import { useDrawerTab } from '@/features/records/use-drawer-tab';
import type { ReleaseItem } from '@/lib/api/types';
import { useForm } from '@/lib/forms/use-form';
import { useLive } from '@/lib/live/hooks';
import { mergeRichText } from '@/lib/merge/merge-text';
import { toast } from '@/lib/toasts';
import { PersonName } from '@/ui/Avatar';
import { Button } from '@/ui/Button';
import { Chip } from '@/ui/Chip';
import { ConflictDialog, type FieldViews } from '@/ui/ConflictDialog';
import { Drawer } from '@/ui/Drawer';
import { Fact, Properties } from '@/ui/fields/Field';
import { named } from '@/ui/fields/Picker';
import { labelsFor, MultiSelectField, SelectField } from '@/ui/fields/SelectField';
import { TitleField } from '@/ui/fields/TextField';
import { RichTextField } from '@/ui/rich-text/RichTextField';
import { RichTextView } from '@/ui/rich-text/RichTextView';
import { Notice } from '@/ui/States';
import { type Tab, Tabs } from '@/ui/Tabs';
import { Instant } from '@/ui/Time';
import { UnsavedEdits } from '@/ui/UnsavedEdits';
import { type ItemValues, useItemActions } from './item-actions';
import { LinkedBugs } from './LinkedBugs';
import { openReleasesQuery } from './queries';
import { RELEASE_TOASTS } from './release-looks';

type ItemTab = 'description' | 'issues';

export function ReleaseItemDrawer({
  record: item,
  isGone,
  onClose,
}: RecordDrawerProps<ReleaseItem>): ReactNode {
  const { project, workers, canWork } = useProject();
  const actions = useItemActions();
  const [tab, setTab] = useDrawerTab<ItemTab>(['description', 'issues']);
  const isReadOnly = !canWork || isGone;
  const isSettled = isReadOnly || isConfirmed(item.release);

  const people = personOptions([...workers, ...item.members]);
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
    content: ['Content', ({ content }) => content],
    description: ['Description', ({ description }) => <RichTextView value={description} />],
    member_ids: ['Members', ({ member_ids }) => labelsFor(people, member_ids)],
    release_id: ['Release', ({ release_id }) => labelsFor(releases, [release_id])],
  };
  const tabs: Tab<ItemTab>[] = [
    { value: 'description', label: 'Description' },
    { value: 'issues', label: `Issues (${item.total_issues})` },
  ];

  const heading = (
    <>
      {isReadOnly ? (
        <Chip tone={item.is_completed ? 'success' : 'neutral'}>
          {item.is_completed ? 'Completed' : 'Not completed'}
        </Chip>
      ) : (
        <Button
          icon={Check}
          data-done={item.is_completed}
          onClick={() => actions.toggleCompleted(item)}
        >
          {item.is_completed ? 'Completed' : 'Mark as complete'}
        </Button>
      )}
      <span className="truncate muted wide-only">{item.release.name}</span>
    </>
  );
  const tools = (
    <>
      {!isGone && <HistoryButton kind="release-item" record={item} form={!isSettled && form} />}
      <CopyLinkButton kind="release-item" record={item} />
      {!isSettled && (
        <MoreActions>
          <RemoveItem
            what="release item"
            trashId={item.id}
            name={item.content}
            form={form}
            onLeave={onClose}
            remove={() => actions.remove(item)}
          />
        </MoreActions>
      )}
    </>
  );
  const properties = (
    <Properties>
      <SelectField
        label="Release"
        options={releases}
        disabled={isSettled}
        {...form.field('release_id')}
      />
      <MultiSelectField
        label="Members"
        options={people}
        disabled={isReadOnly}
        {...form.field('member_ids')}
      />
      <Fact label="Added by">
        <PersonName person={item.created_by_info} />
      </Fact>
      <Fact label="Added">
        <Instant of={item.created_at} />
      </Fact>
    </Properties>
  );

  return (
    <Drawer
      label={`Release item: ${item.content}`}
      form={form}
      isReadOnly={isReadOnly}
      onClose={onClose}
      heading={heading}
      actions={tools}
      properties={properties}
      title={
        <>
          {isGone && <GoneNotice kind="release-item" record={item} form={form} />}
          <UnsavedEdits form={form} views={views} />
          {isSettled && !isReadOnly && <Notice tone="info">{RELEASE_MESSAGES.confirmed}</Notice>}
          <TitleField
            label="Content"
            maxLength={LIMITS.name}
            isReadOnly={isSettled}
            {...form.field('content')}
          />
        </>
      }
    >
      <Tabs label="Release item" tabs={tabs} value={tab} onChange={setTab} />
      {tab === 'description' && (
        <RichTextField label="Description" isReadOnly={isSettled} {...form.field('description')} />
      )}
      {tab === 'issues' && !isGone && <LinkedBugs item={item} />}
      <ConflictDialog form={form} views={views} />
    </Drawer>
  );
}
