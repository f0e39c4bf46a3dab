import { useEffect, useState } from 'react';
import { BUG_PRIORITIES, TASK_PRIORITY_OF } from '@contract/bugs';
import { withBugSections, withoutBugSections } from '@contract/conversions';
import { blocksOf, richTextOf } from '@contract/rich-text';
import type { Bug, Task } from '@/lib/api/types';
import { type Draft, fieldsOf, isSameValue, without } from '@/lib/forms/draft';
import { moveDraft, useDraftSlot } from '@/lib/forms/draft-storage';
import { toast } from '@/lib/toasts';

// Unsaved edits follow a task that someone has made a bug, and a bug that has become a task.

/** Choices that mean nothing on the other kind of record. */
const LEFT_BEHIND: Record<string, string> = {
  status: 'status',
  severity: 'severity',
  feature_id: 'feature',
  label: 'label',
  week_time_id: 'week',
  week_goal_id: 'goal',
  is_deliverable: 'deliverable',
  repeat_frequency: 'repeat',
};

/** Drops the edits that the new record lacks or holds already. */
function draftOver<Values>(record: Values, { edits, seen }: Draft<Values>): Draft<Values> {
  const idle = fieldsOf(edits).filter(
    (field) => edits[field] === undefined || isSameValue(edits[field], record[field]),
  );
  return without({ edits, seen }, idle);
}

export function bugDraftOf({ edits, seen }: Draft<Task>, bug: Bug): Draft<Bug> {
  const asBug = (task: Partial<Task>): Partial<Bug> => ({
    title: task.name,
    description: task.description && withoutBugSections(task.description, bug),
    priority: BUG_PRIORITIES.find((each) => TASK_PRIORITY_OF[each] === task.priority),
    member_id: task.member_ids && (task.member_ids[0] ?? null),
    deadline: task.deadline === null ? bug.deadline : task.deadline,
    estimate_hour: task.estimate_hour === null ? 0 : task.estimate_hour,
  });
  return draftOver(bug, { edits: asBug(edits), seen: asBug(seen) });
}

/** The edited description, followed by the sections that the conversion added and those that were edited. */
function taskDescriptionOf({ edits, seen }: Draft<Bug>, task: Task): Draft<Task> {
  const [before, now] = [blocksOf(seen.description ?? null), blocksOf(task.description)];
  // Otherwise someone has edited it too, which saving must find out.
  const isOnlyExtended = isSameValue(before, now.slice(0, before.length));
  const edited =
    edits.description === undefined
      ? task.description
      : richTextOf([
          ...blocksOf(edits.description),
          ...(isOnlyExtended ? now.slice(before.length) : []),
        ]);
  const added = (field: 'image_links' | 'video_links'): string[] | undefined =>
    edits[field]?.filter((url) => !seen[field]?.includes(url));
  const description = withBugSections(
    withoutBugSections(edited, { expected_result: seen.expected_result }),
    { ...edits, image_links: added('image_links'), video_links: added('video_links') },
  );
  return {
    edits: { description },
    seen: { description: isOnlyExtended ? task.description : seen.description },
  };
}

export function taskDraftOf(draft: Draft<Bug>, task: Task): Draft<Task> {
  const asTask = (bug: Partial<Bug>): Partial<Task> => ({
    name: bug.title,
    priority: bug.priority && TASK_PRIORITY_OF[bug.priority],
    member_ids:
      bug.member_id === undefined
        ? undefined
        : [...new Set([bug.member_id ?? [], task.member_ids.slice(1)].flat())],
    deadline: bug.deadline,
    estimate_hour: bug.estimate_hour === 0 ? null : bug.estimate_hour,
  });
  const text = taskDescriptionOf(draft, task);
  return draftOver(task, {
    edits: { ...asTask(draft.edits), ...text.edits },
    seen: { ...asTask(draft.seen), ...text.seen },
  });
}

/** Call it before the form that reads `toKey`. */
export function useConvertedDraft<From, To>(
  fromKey: string,
  toKey: string,
  convert: (draft: Draft<From>) => Draft<To>,
): void {
  const [from, to] = [useDraftSlot(fromKey), useDraftSlot(toKey)];
  const [lost] = useState(() =>
    fieldsOf(moveDraft(from, to, convert).edits).flatMap((field) => LEFT_BEHIND[field] ?? []),
  );
  useEffect(() => {
    if (lost.length > 0)
      toast(
        `It was converted, so your unsaved choice of ${lost.join(', ')} no longer applies.`,
        'error',
      );
  }, [lost]);
}
