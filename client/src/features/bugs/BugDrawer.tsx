import { hasResolvedToggle, resolutionAfter } from '@contract/bugs';
import { LIMITS } from '@contract/limits';
import { isClient } from '@contract/people';
import { BugIcon, Check, SquareCheck } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Bug, Task } from '@/lib/api/types';
import type { Draft } from '@/lib/forms/draft';
import { editsOf } from '@/lib/forms/edits-of';
import { useForm } from '@/lib/forms/use-form';
import { mergePlainText, mergeRichText } from '@/lib/merge/merge-text';
import { useStudio } from '@/lib/studio';
import { toast } from '@/lib/toasts';
import { Button } from '@/ui/Button';
import { ConflictDialog } from '@/ui/ConflictDialog';
import { Drawer } from '@/ui/Drawer';
import { TitleField } from '@/ui/fields/TextField';
import { leaveForm } from '@/ui/form-guard';
import { MenuItem } from '@/ui/Menu';
import { UnsavedEdits } from '@/ui/UnsavedEdits';
import { Comments } from '../comments/Comments';
import { UnconfirmedNotice } from '../confirmations/UnconfirmedNotice';
import { HistoryButton } from '../history/HistoryButton';
import { useProject } from '../projects/project-context';
import { bugDraftOf, useConvertedDraft } from '../records/converted-drafts';
import { GoneNotice } from '../records/GoneNotice';
import {
  CopyLinkButton,
  MoreActions,
  type RecordDrawerProps,
  RemoveItem,
} from '../records/RecordParts';
import { type BugChanges, useBugActions, useCanEditBug } from './bug-actions';
import { bugFieldViews, type BugValues, validateBug } from './bug-values';
import { BugProperties, BugReport } from './BugFields';
import { ConvertToTaskModal } from './ConvertModals';

export function BugDrawer({ record: bug, isGone, onClose }: RecordDrawerProps<Bug>): ReactNode {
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
      toast('Bug has been updated');
      return saved;
    },
  });

  // The button goes by the status on screen, saved or not.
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
          {isResolved ? 'Resolved' : 'Mark as resolved'}
        </Button>
      ) : (
        <BugIcon data-tone="danger" aria-hidden />
      )}
      <span className="truncate muted">{bug.prefix_code}</span>
    </>
  );

  const actions = (
    <>
      {!isGone && <HistoryButton kind="bug" record={bug} form={!isReadOnly && form} />}
      <CopyLinkButton kind="bug" record={bug} />
      {!isReadOnly && canWork && (
        <MoreActions>
          <MenuItem
            icon={SquareCheck}
            onSelect={() => void leaveForm(form, () => setIsConverting(true))}
          >
            Convert bug to task
          </MenuItem>
          <RemoveItem
            what="bug"
            trashId={bug.id}
            name={bug.title}
            form={form}
            onLeave={onClose}
            remove={() => bugs.remove(bug)}
          />
        </MoreActions>
      )}
    </>
  );

  return (
    <Drawer
      label={`${bug.prefix_code} ${bug.title}`}
      form={form}
      isReadOnly={isReadOnly}
      onClose={onClose}
      heading={heading}
      actions={actions}
      title={
        <>
          {isGone && <GoneNotice kind="bug" record={bug} form={form} />}
          <UnsavedEdits form={form} views={bugFieldViews(project)} />
          <TitleField
            label="Bug title"
            maxLength={LIMITS.name}
            isReadOnly={isReadOnly}
            {...form.field('title')}
          />
        </>
      }
      properties={<BugProperties form={form} bug={bug} isReadOnly={isReadOnly} />}
    >
      {!isGone && <UnconfirmedNotice record={bug} />}
      <BugReport form={form} isReadOnly={isReadOnly} />
      {!isGone && !isClient(me) && <Comments type="ISSUE" id={bug.id} />}
      <ConflictDialog form={form} views={bugFieldViews(project)} />
      {isConverting && <ConvertToTaskModal bug={bug} onClose={() => setIsConverting(false)} />}
    </Drawer>
  );
}
