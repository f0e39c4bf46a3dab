import { hasResolvedToggle, resolutionAfter } from '@contract/bugs';
import { isClient } from '@contract/people';
import { BugIcon, Check, FolderInput, SquareCheck } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { t } from '@contract/message-text';
import type { Bug, Task } from '@/lib/api/types';
import type { Draft } from '@/lib/forms/draft';
import { editsOf } from '@/lib/forms/edits-of';
import { useForm } from '@/lib/forms/use-form';
import { mergePlainText, mergeRichText } from '@/lib/merge/merge-text';
import { Slot } from '@/lib/registry/Slot';
import { useStudio } from '@/lib/studio';
import { toast, toastWithUndo } from '@/lib/toasts';
import { Button } from '@/ui/Button';
import { leaveForm } from '@/ui/form-guard';
import { MenuItem } from '@/ui/Menu';
import { Comments } from '../comments/Comments';
import { UnconfirmedNotice } from '../confirmations/UnconfirmedNotice';
import { HistoryButton } from '../history/HistoryButton';
import { useProject } from '../projects/project-context';
import { bugDraftOf, useConvertedDraft } from '../records/converted-drafts';
import { RecordDrawer } from '../records/RecordDrawer';
import { type RecordDrawerProps, withRecord } from '../records/with-record';
import { type BugChanges, useBugActions, useCanEditBug } from './bug-actions';
import { bugFieldViews, type BugValues, validateBug } from './bug-values';
import { BugProperties, BugReport } from './BugFields';
import { ConvertToTaskModal } from './ConvertModals';
import { bugQuery } from './queries';
import { useInstantFields, toastUnlessConflict } from '@/lib/forms/use-instant-fields';
import { DrawerCommands } from '../records/DrawerCommands';
import { Relations } from '../relations/Relations';
import { useBugCardActions } from './use-bug-card-actions';
import { updatedText } from '../records/updated-text';

/** Each is saved as it is chosen. */
const PROPERTIES = [
  'status',
  'feature_id',
  'severity',
  'priority',
  'member_id',
  'tag_ids',
  'deadline',
  'estimate_hour',
  'week_goal_id',
] as const;

function BugDrawer(opened: RecordDrawerProps<Bug>): ReactNode {
  const { record: bug, isGone } = opened;
  const { project, canWork } = useProject();
  const { me } = useStudio();
  const bugs = useBugActions();
  const [isConverting, setIsConverting] = useState(false);
  const isReadOnly = !useCanEditBug(bug) || isGone;

  useConvertedDraft(`task:${bug.id}`, `bug:${bug.id}`, (draft: Draft<Task>) =>
    bugDraftOf(draft, bug),
  );
  const form = useForm<BugValues>({
    record: bug,
    draftKey: `bug:${bug.id}`,
    isLocked: isReadOnly && !isGone,
    merge: { description: mergeRichText, expected_result: mergePlainText },
    validate: validateBug,
    submit: async ({ changes, expected }) => {
      // Validation has refused an empty feature or estimate.
      const saved = await bugs.update(bug, changes as BugChanges, expected as BugChanges);
      toast(t('Bug has been updated'));
      return saved;
    },
  });

  const properties = useInstantFields<BugValues>(form, {
    record: bug,
    fields: PROPERTIES,
    validate: validateBug,
    save: (edits, expected) => {
      const changes = edits as BugChanges;
      const saving = bugs.update(bug, changes, expected as BugChanges);
      saving.then(
        (saved) =>
          toastWithUndo(updatedText([bug], 'bug'), () => bugs.undo([bug], [saved], changes)),
        toastUnlessConflict,
      );
      return saving;
    },
  });
  const card = useBugCardActions(opened.onClose);

  // The button follows the form's status, even if that is unsaved.
  const { status } = form.values;
  const isResolved = bug.is_resolved && resolutionAfter(bug, { status }).is_resolved;
  const toggleResolved = (): void => {
    const chosen = isResolved ? undefined : editsOf(form, bug, ['status']);
    form.handOver(['status'], bugs.setResolved(bug, !isResolved, chosen));
  };

  const heading = (
    <>
      {!isReadOnly && hasResolvedToggle(status) ? (
        <Button icon={Check} data-done={isResolved} onClick={toggleResolved}>
          {isResolved ? t('Resolved') : t('Mark as resolved')}
        </Button>
      ) : (
        <BugIcon data-tone="danger" aria-hidden />
      )}
      <span className="truncate muted">{bug.prefix_code}</span>
    </>
  );

  return (
    <RecordDrawer
      {...opened}
      kind="bug"

      views={bugFieldViews(project)}
      label={`${bug.prefix_code} ${bug.title}`}
      form={form}
      isReadOnly={isReadOnly}

      heading={heading}
      properties={<BugProperties form={properties} bug={bug} isReadOnly={isReadOnly} />}
      title={{ field: 'title', label: t('Bug title') }}
      actions={!isGone && <HistoryButton kind="bug" record={bug} form={!isReadOnly && form} />}
      menuItems={
        <>
          <MenuItem icon={FolderInput} onSelect={() => card.moveToProject(bug)}>
            {t('Move to another project')}
          </MenuItem>
          <MenuItem
            icon={SquareCheck}
            onSelect={() => void leaveForm(form, () => setIsConverting(true))}
          >
            {t('Convert bug to task')}
          </MenuItem>
        </>
      }
      removal={canWork && { label: t('Remove bug'), remove: () => bugs.remove(bug) }}
    >
      {!isGone && <UnconfirmedNotice record={bug} />}
      <BugReport form={form} isReadOnly={isReadOnly} />
      {!isGone && <Slot name="work-drawer" record={bug} />}
      {!isGone && <Relations record={bug} />}
      {canWork && !isGone && <DrawerCommands kind="bug" record={bug} actions={card.actions} />}
      {card.dialogs}
      {!isGone && !isClient(me) && <Comments type="ISSUE" id={bug.id} />}
      {isConverting && <ConvertToTaskModal bug={bug} onClose={() => setIsConverting(false)} />}
    </RecordDrawer>
  );
}

export default withRecord(bugQuery, BugDrawer);
