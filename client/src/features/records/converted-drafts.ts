import { useEffect, useState } from 'react';
import {
  type BugText,
  languageOfSections,
  splitBugSections,
  withBugSections,
} from '@contract/bug-sections';
import { BUG_PRIORITIES, TASK_PRIORITY_OF } from '@contract/bugs';
import { t } from '@contract/message-text';
import type { Bug, Task } from '@/lib/api/types';
import { type Draft, EMPTY_DRAFT, fieldsOf, isSameValue, without } from '@/lib/forms/draft';
import { loadDraft, moveDraft, useDraftSlot } from '@/lib/forms/draft-storage';
import { toast } from '@/lib/toasts';

// Unsaved edits follow a task that someone has made a bug, and a bug that has become a task.

/** Choices that mean nothing on the other kind of record. */
const LEFT_BEHIND: Record<string, string> = {
  status: t('status'),
  severity: t('severity'),
  feature_id: t('feature'),
  label: t('label'),
  week_time_id: t('week'),
  week_goal_id: t('goal'),
  is_deliverable: t('deliverable'),
  repeat_frequency: t('repeat'),
};

/** Names the edits that cannot follow the record. */
export function lostChoicesOf({
  edits,
  seen,
}: Draft<Pick<Task, 'member_ids' | 'deadline'>>): string[] {
  const [first, ...others] = edits.member_ids ?? [];
  const seenOthers = seen.member_ids?.slice(1).filter((id) => id !== first);
  return [
    ...fieldsOf(edits).flatMap((field) => LEFT_BEHIND[field] ?? []),
    ...(edits.member_ids && !isSameValue(others, seenOthers) ? [t('other assignees')] : []),
    ...(edits.deadline === null ? [t('due date')] : []),
  ];
}

/** Drops the edits that change nothing, and those that the new record lacks or holds already. */
function draftOver<Values>(record: Values, { edits, seen }: Draft<Values>): Draft<Values> {
  const idle = fieldsOf(edits).filter((field) =>
    [undefined, seen[field], record[field]].some((value) => isSameValue(edits[field], value)),
  );
  return without({ edits, seen }, idle);
}

export function bugDraftOf({ edits, seen }: Draft<Task>, bug: Bug): Draft<Bug> {
  const asBug = (task: Partial<Task>): Partial<Bug> => ({
    ...(task.description !== undefined && splitBugSections(task.description, bug)),
    title: task.name,
    priority: BUG_PRIORITIES.find((each) => TASK_PRIORITY_OF[each] === task.priority),
    member_id: task.member_ids && (task.member_ids[0] ?? null),
    deadline: task.deadline === null ? bug.deadline : task.deadline,
    estimate_hour: task.estimate_hour === null ? 0 : task.estimate_hour,
  });
  return draftOver(bug, { edits: asBug(edits), seen: asBug(seen) });
}

/** Both sides of the draft are converted whole, so that saving merges the description like any other. */
export function taskDraftOf({ edits, seen }: Draft<Bug>, task: Task): Draft<Task> {
  const { description = null } = task;
  const unedited = splitBugSections(description);
  const descriptionOf = (bug: BugText): string | null =>
    withBugSections(bug.description, bug, languageOfSections(description));
  const asTask = (bug: Partial<Bug>): Partial<Task> => ({
    description: descriptionOf({ ...unedited, ...bug }),
    name: bug.title,
    priority: bug.priority && TASK_PRIORITY_OF[bug.priority],
    member_ids:
      bug.member_id === undefined
        ? undefined
        : [...new Set([bug.member_id ?? [], task.member_ids.slice(1)].flat())],
    deadline: bug.deadline,
    estimate_hour: bug.estimate_hour === 0 ? null : bug.estimate_hour,
  });
  return draftOver(task, { edits: asTask(edits), seen: asTask(seen) });
}

export function useHasDraft(key: string): boolean {
  const slot = useDraftSlot(key);
  return useState(() => fieldsOf(loadDraft(slot, EMPTY_DRAFT).edits).length > 0)[0];
}

/** Call it before the form that reads `toKey`. */
export function useConvertedDraft<From extends Task | Bug, To>(
  fromKey: string,
  toKey: string,
  convert: (draft: Draft<From>) => Draft<To>,
): void {
  const [from, to] = [useDraftSlot(fromKey), useDraftSlot(toKey)];
  const [lost] = useState(() => lostChoicesOf(moveDraft(from, to, convert)));
  useEffect(() => {
    if (lost.length > 0)
      toast(
        t('It was converted, so your unsaved choice of {choices} no longer applies.', {
          choices: lost.join(', '),
        }),
        'error',
      );
  }, [lost]);
}
