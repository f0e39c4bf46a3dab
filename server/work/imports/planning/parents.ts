import { LIMITS } from '../../../contract/limits';
import { quoted } from '../../../platform/tables/cells';
import type { Bug } from '../../bugs/bug-views.dto';
import type { Task } from '../../tasks/task-views.dto';
import type { Entry } from '../reading/entry';
import { aliasOf } from '../reading/row-keys';
import { isBug, kindOf, type WorkKind, type WorkValues } from '../work-values';
import type { EarlierRecords } from './earlier-records';

export interface Parent extends Pick<WorkValues, 'member_ids' | 'deadline'> {
  id: string;
  kind: WorkKind;
  subtasks: number;
}

/** The records that rows name as their parents, and how much room each has left. */
export class Parents {
  private readonly byAlias = new Map<string, Parent>();

  constructor(private readonly earlier: EarlierRecords) {}

  offer(aliases: string[], parent: Parent): void {
    for (const alias of aliases) if (!this.byAlias.has(alias)) this.byAlias.set(alias, parent);
  }

  offerRecord(aliases: string[], record: Task | Bug): void {
    const { id, deadline } = record;
    const { member_ids = [], subtasks = [] } = isBug(record) ? {} : record;
    this.offer(aliases, {
      id,
      kind: kindOf(record),
      member_ids,
      deadline,
      subtasks: subtasks.length,
    });
  }

  /** Takes a place under the row's parent, or says why the row must stand alone. */
  adopt({ parent: named, type, values }: Entry): { parent?: Parent; note?: string } {
    if (!named) return {};
    const alias = aliasOf(named);
    const imported = this.earlier.importedAs(named);
    if (imported) this.offerRecord([alias], imported);

    const parent = this.byAlias.get(alias);
    const alone = (why: string): { note: string } => ({ note: `Stands alone, as ${why}` });
    if (type === 'BUG') return alone('a bug has no parent');
    if (!parent) return alone(`its parent ${quoted(named)} is not here`);
    if (parent.kind !== 'task') return alone('only a task can have sub-tasks');
    if (parent.subtasks >= LIMITS.subtasks)
      return alone(`a task can have at most ${LIMITS.subtasks} sub-tasks`);

    parent.subtasks++;
    const { member_ids = parent.member_ids, deadline = parent.deadline } = values;
    const differs = deadline !== parent.deadline || member_ids.join() !== parent.member_ids.join();
    return { parent, note: differs ? "Takes its parent's assignee and due date" : undefined };
  }
}
