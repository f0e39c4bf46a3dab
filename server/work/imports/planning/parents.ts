import { LIMITS } from '../../../contract/limits';
import { t } from '../../../contract/message-text';
import { type Message, msg, type Words } from '../../../contract/messages';
import { quoted, refusal } from '../../../platform/spreadsheets/cells';
import { IMPORT_ERRORS } from '../import.messages';
import type { Entry } from '../reading/entry';
import { isBug, kindOf, type WorkKind, type WorkValues } from '../work-values';
import type { EarlierRecords } from './earlier-records';
import type { Outline } from './outline';
import { joined } from './row-wording';

export interface Parent extends Pick<WorkValues, 'member_ids' | 'deadline'> {
  id: string;
  kind: WorkKind;
  subtasks: number;
}

/** What a row's Parent cell means. */
export interface ParentLink {
  id?: string;
  isInFile?: boolean;
  /** Why no record can be made under it. */
  problem?: Message;
}

const nameOfRow = ({ row }: Entry): Words => msg('row {row}', { row });

/** The records that rows name as their parents, and how much room each has left. */
export class Parents {
  private readonly idOfRow = new Map<Entry, string>();
  private readonly byId = new Map<string, Parent>();

  constructor(
    private readonly outline: Outline,
    private readonly earlier: EarlierRecords,
  ) {}

  offerNew(entry: Entry, parent: Parent): void {
    this.idOfRow.set(entry, parent.id);
    this.byId.set(parent.id, parent);
  }

  offerEarlier(entry: Entry, id: string): void {
    this.idOfRow.set(entry, id);
  }

  linkOf(entry: Entry): ParentLink {
    if (!entry.parent) return {};
    const either = (one: Words, other: Words): ParentLink => ({
      problem: IMPORT_ERRORS.ambiguousParent({ one, other }),
    });

    const [row, otherRow] = this.outline.parentsOf(entry);
    if (row && otherRow) return either(nameOfRow(row), nameOfRow(otherRow));
    if (this.outline.isInCircle(entry)) return { problem: IMPORT_ERRORS.circularParents };
    if (row) {
      const id = this.idOfRow.get(row);
      return id
        ? { id, isInFile: true }
        : { problem: IMPORT_ERRORS.parentFailed({ row: row.row }) };
    }
    const [record, otherRecord] = this.earlier.parentsCalled(entry.parent);
    return record && otherRecord ? either(record.code, otherRecord.code) : { id: record?.id };
  }

  /** Takes a place under the row's parent, or says why the row must stand alone. */
  adopt(
    { parent: named, type, values }: Entry,
    { id, isInFile, problem }: ParentLink,
  ): { parent?: Parent; note?: string } {
    if (!named) return {};
    if (type === 'BUG') return { note: t('Stands alone, as a bug has no parent') };
    if (problem) throw refusal(problem);

    const parent = id && this.parentWith(id);
    if (!parent)
      return {
        note: t('Stands alone, as its parent {parent} is not here', { parent: quoted(named) }),
      };
    if (parent.kind !== 'task')
      return { note: t('Stands alone, as only a task can have sub-tasks') };
    if (parent.subtasks >= LIMITS.subtasks)
      return {
        note: t('Stands alone, as a task can have at most {max} sub-tasks', {
          max: LIMITS.subtasks,
        }),
      };

    parent.subtasks++;
    const { member_ids = parent.member_ids, deadline = parent.deadline } = values;
    const differs = deadline !== parent.deadline || member_ids.join() !== parent.member_ids.join();
    const note = joined([
      !isInFile && t('under {code}', { code: this.earlier.listed(parent.id).code }),
      differs && t("Takes its parent's assignee and due date"),
    ]);
    return { parent, note };
  }

  private parentWith(id: string): Parent | undefined {
    const record = this.earlier.record(id);
    if (record && !this.byId.has(id)) {
      const { member_ids = [], subtasks = [] } = isBug(record) ? {} : record;
      const { deadline } = record;
      const kind = kindOf(record);
      this.byId.set(id, { id, kind, member_ids, deadline, subtasks: subtasks.length });
    }
    return this.byId.get(id);
  }
}
