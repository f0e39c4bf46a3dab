import { Injectable } from '@nestjs/common';
import { bugStatusFor, BUG_PRIORITY_OF } from '../../contract/bugs';
import { type Day, mondayOf } from '../../contract/dates';
import { defineMessages, msg } from '../../contract/messages';
import { isCancelled, TASK_STATUS_LABELS } from '../../contract/tasks';
import { Clock } from '../../platform/clock/clock';
import {
  invalid,
  ApiError,
  assertListedOnce,
  checkEach,
  notFound,
} from '../../platform/errors/api-error';
import { assertExpected } from '../../platform/http/expected';
import type { Transaction } from '../../platform/unit-of-work/unit-of-work';
import { definedIn, omit, idsOf, byId } from '../../platform/utils/collections';
import { BulkBug } from '../bugs/bug-inputs.dto';
import { BugUpdater } from '../bugs/bug-updater';
import { ProjectAccess } from '../projects/project-access';
import { TaskBulkUpdater } from '../tasks/task-bulk-updater';
import { UpdateTasks } from '../tasks/task-inputs.dto';
import { loadWorkItems } from './work-item.presenter';
import { UpdateWorkItems, WorkItem } from './work-items.dto';

const MESSAGES = defineMessages('workItems', {
  notABugStatus: '{code} is a bug, and a bug cannot be {status}',
  oneAssignee: '{code} is a bug, and a bug has one assignee',
  needsDeadline: '{code} is a bug, and a bug needs a deadline',
  refused: '{code}: {reason}',
});

type ItemEdit = UpdateWorkItems['items'][number];

function bugEditOf(
  { id, status, priority, deadline, member_ids, tag_ids, estimate_hour, week_goal_id }: ItemEdit,
  code: string,
): BulkBug {
  if (status && !bugStatusFor(status))
    throw invalid('status', MESSAGES.notABugStatus({ code, status: TASK_STATUS_LABELS[status] }));
  if (member_ids && member_ids.length > 1)
    throw invalid('member_ids', MESSAGES.oneAssignee({ code }));
  if (deadline === null) throw invalid('deadline', MESSAGES.needsDeadline({ code }));
  return definedIn({
    id,
    deadline,
    tag_ids,
    week_goal_id,
    estimate_hour: estimate_hour === null ? 0 : estimate_hour,
    status: status && bugStatusFor(status),
    priority: priority && BUG_PRIORITY_OF[priority],
    member_id: member_ids && (member_ids[0] ?? null),
  });
}

/** A task that leaves the backlog without a goal goes into the present week. */
function withWeek(edit: ItemEdit, item: WorkItem, today: Day): UpdateTasks['items'][number] {
  const isPlanned =
    !!edit.status && edit.status !== 'BACKLOG' && !isCancelled({ status: edit.status });
  const lacksWeek = [item, edit].every(
    ({ week_goal_id, week_time_id }) => !week_goal_id && !week_time_id,
  );
  return isPlanned && lacksWeek ? { ...edit, week_time_id: mondayOf(today) } : edit;
}

/** A refusal counts the items of one kind, so it is given the record's code instead. */
async function naming(items: WorkItem[], write: Promise<unknown>): Promise<void> {
  try {
    await write;
  } catch (error) {
    const item = error instanceof ApiError && items[(error.details.item ?? 1) - 1];
    if (!item) throw error;
    const reason = MESSAGES.refused({ code: item.prefix_code, reason: error.reason });
    throw new ApiError(error.getStatus(), reason, omit(error.details, ['item']));
  }
}

/** Edits tasks and bugs together, by the rules of each. */
@Injectable()
export class WorkItemsService {
  constructor(
    private readonly access: ProjectAccess,
    private readonly tasks: TaskBulkUpdater,
    private readonly bugs: BugUpdater,
    private readonly clock: Clock,
  ) {}

  async updateMany(tx: Transaction, { items, is_undo }: UpdateWorkItems): Promise<WorkItem[]> {
    const ids = idsOf(items);
    assertListedOnce(ids, msg('item'));
    const today = await this.clock.today(tx.manager);
    const load = (): Promise<WorkItem[]> => loadWorkItems(tx.manager, tx.actor, ids, today);
    await this.access.lockAllForWork(
      tx,
      (await load()).map(({ project_id }) => project_id),
      msg('Record'),
    );

    const current = byId(await load());
    const edits = checkEach(items, (edit) => {
      const item = current.get(edit.id);
      if (!item) throw notFound(msg('Record'));
      assertExpected(item, edit);
      return { item, edit: omit(edit, ['expected']) };
    });
    const [ofTasks, ofBugs] = [
      edits.filter(({ item }) => item.kind === 'task'),
      edits.filter(({ item }) => item.kind === 'bug'),
    ];
    const bugEdits = ofBugs.map(({ edit, item }) => bugEditOf(edit, item.prefix_code));
    await naming(
      ofTasks.map(({ item }) => item),
      this.tasks.updateMany(tx, {
        items: ofTasks.map(({ edit, item }) => withWeek(edit, item, today)),
        is_undo,
      }),
    );
    await naming(
      ofBugs.map(({ item }) => item),
      this.bugs.updateMany(tx, bugEdits, is_undo),
    );
    return load();
  }
}
