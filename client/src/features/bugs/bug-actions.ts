import { canEditBug, canFileBugs, resolutionAfter } from '@contract/bugs';
import { t } from '@contract/message-text';
import { isClosed } from '@contract/projects';
import type { Bug, Schemas } from '@/lib/api/types';
import type { Draft } from '@/lib/forms/draft';
import { useLiveCache } from '@/lib/live/hooks';
import { writeTogether } from '@/lib/live/optimistic';
import { seenIn, useWrites } from '@/lib/live/writes';
import { useStudio } from '@/lib/studio';
import { toast, toastError, toastWithUndo } from '@/lib/toasts';
import { useProject } from '../projects/project-context';
import { undoneText } from '../records/updated-text';

export type BugChanges = Partial<Pick<Bug, Extract<keyof Schemas['UpdateBug'], keyof Bug>>>;

export interface BugActions {
  create: (input: Omit<Schemas['CreateBug'], 'project_id'>, idempotencyKey: string) => Promise<Bug>;
  /** `expected` defaults to the bug's current values of the changed fields. */
  update: (bug: Bug, changes: BugChanges, expected?: BugChanges) => Promise<Bug>;
  updateMany: (bugs: Bug[], changes: BugChanges) => Promise<unknown>;
  /** Shows the result in a toast with Undo. */
  changeUndoably: (
    bugs: Bug[],
    changes: BugChanges | ((bug: Bug) => BugChanges),
    message: string,
  ) => void;
  /** Takes back the changes that made `saved` of `bugs`. */
  undo: (bugs: Bug[], saved: Bug[], changes: BugChanges) => Promise<void>;
  /** Shows the result in a toast. `chosen` may hold an unsaved status. */
  setResolved: (bug: Bug, isResolved: boolean, chosen?: Draft<Pick<Bug, 'status'>>) => Promise<Bug>;
  remove: (bug: Bug) => Promise<unknown>;
}

export function useBugActions(): BugActions {
  const cache = useLiveCache();
  const { api, ...writes } = useWrites('bug', '/v1/bugs');
  const { project, contributors } = useProject();

  const optimisticPatch = (bug: Bug, changes: BugChanges): Partial<Bug> => {
    const status = changes.status === bug.status ? undefined : changes.status;
    const member = contributors.find(({ id }) => id === changes.member_id) ?? null;
    return {
      ...changes,
      ...resolutionAfter(bug, { ...changes, status }),
      ...('member_id' in changes && { member }),
    };
  };

  const update: BugActions['update'] = (bug, changes, expected = seenIn(bug, changes)) =>
    writes.update(bug, { ...changes, expected }, optimisticPatch(bug, changes));

  const updateEach = (
    edits: { bug: Bug; changes: BugChanges }[],
    is_undo = false,
  ): Promise<Bug[]> => {
    const items = edits.map(({ bug, changes }) => ({
      ...changes,
      id: bug.id,
      expected: seenIn(bug, changes),
    }));
    const patches = edits.map(({ bug, changes }) => ({
      record: bug,
      patch: optimisticPatch(bug, changes),
    }));
    return writeTogether(cache, { kind: 'bug', op: 'update' }, patches, () =>
      api.put('/v1/bugs/update-many', { body: { items, is_undo } }),
    );
  };
  const updateMany = (bugs: Bug[], changes: BugChanges): Promise<Bug[]> =>
    updateEach(bugs.map((bug) => ({ bug, changes })));

  const undo: BugActions['undo'] = async (bugs, saved, changes) => {
    // A new status also decides whether a bug is resolved.
    const changed = changes.status ? { ...changes, is_resolved: false } : changes;
    await updateEach(
      bugs.map((was, index) => ({ bug: saved[index] ?? was, changes: seenIn(was, changed) })),
      true,
    );
    toast(undoneText(bugs, 'bug'));
  };

  return {
    update,
    updateMany,
    create: (input, key) => writes.create(key, { ...input, project_id: project.id }),
    undo,
    changeUndoably: (bugs, changes, message) => {
      const edits = bugs.map((bug) => ({
        bug,
        changes: typeof changes === 'function' ? changes(bug) : changes,
      }));
      updateEach(edits).then(
        (saved) => toastWithUndo(message, () => undo(bugs, saved, edits[0]?.changes ?? {})),
        toastError,
      );
    },
    setResolved: (bug, is_resolved, chosen) => {
      const changes = { ...chosen?.edits, is_resolved };
      // A pass on staging must not close a bug that has just gone to production.
      const expected = { is_resolved: bug.is_resolved, status: bug.status, ...chosen?.seen };
      const saving = update(bug, changes, expected);
      saving.then(
        () =>
          toast(
            is_resolved
              ? t('{name} has been marked as resolved.', { name: bug.title })
              : t('{name} has been marked as not resolved.', { name: bug.title }),
          ),
        toastError,
      );
      return saving;
    },
    remove: (bug) => writes.remove(bug),
  };
}

export function useCanEditBug(bug: Bug): boolean {
  const { project } = useProject();
  return canEditBug(useStudio().me, project, bug) && !isClosed(project);
}

export function useCanFileBugs(): boolean {
  const { project } = useProject();
  return canFileBugs(useStudio().me, project) && !isClosed(project);
}
