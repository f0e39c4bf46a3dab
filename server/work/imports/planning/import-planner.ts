import { isDeepStrictEqual } from 'node:util';
import { BUG_DEFAULTS } from '../../../contract/bugs';
import type { Day } from '../../../contract/dates';
import { DEFAULT_PRIORITY } from '../../../contract/priority';
import { ApiError } from '../../../platform/http/api-error';
import { byId, isEmpty, pick } from '../../../platform/records';
import { refusal } from '../../../platform/tables/cells';
import type { RowOutcome } from '../../../platform/tables/import-form';
import { inTurns } from '../../../platform/tables/in-turns';
import type { Bug } from '../../bugs/bug-views.dto';
import type { ProjectScope } from '../../projects/project-access';
import { assertWorkers } from '../../projects/project-rules';
import type { Task } from '../../tasks/task-views.dto';
import type { Catalogue } from '../reading/catalogue';
import type { Entry } from '../reading/entry';
import {
  fittedTo,
  isBug,
  kindOf,
  NO_BUG_VALUES,
  valuesOf,
  type WorkKind,
  type WorkValues,
} from '../work-values';
import type { Earlier, EarlierRecords, ImportedRow } from './earlier-records';
import { baselineOf, merge } from './merge';
import { Parents } from './parents';
import { doneDayOf, type Placement, placementOf } from './placement';
import { joined, RowWording } from './row-wording';

export interface Addition {
  id: string;
  kind: WorkKind;
  entry: Entry;
  values: WorkValues;
  parentId: string | null;
  placement: Placement | null;
  doneOn: Day | null;
}

export interface Revision {
  record: Task | Bug;
  current: WorkValues;
  changes: Partial<WorkValues>;
  /** For a task that leaves the backlog with no week or goal. */
  placement: Placement | null;
  doneOn: Day | null;
}

export interface Plan {
  additions: Addition[];
  revisions: Revision[];
  /** Those that are new, or have a new baseline. */
  importedRows: ImportedRow[];
  rows: RowOutcome[];
}

type Outcome = Pick<RowOutcome, 'outcome' | 'message'>;

const BLANK: Omit<WorkValues, 'name' | 'status'> = {
  description: null,
  priority: DEFAULT_PRIORITY,
  member_ids: [],
  deadline: null,
  estimate_hour: null,
  ...NO_BUG_VALUES,
};

/** Decides row by row what an import would do, and changes nothing. */
export class ImportPlanner {
  private readonly result: Plan = { additions: [], revisions: [], importedRows: [], rows: [] };
  private readonly firstWithKey = new Map<string, Entry>();
  private readonly firstWithName = new Map<string, Entry>();
  private readonly parents: Parents;
  private readonly wording: RowWording;
  private readonly today: Day;

  constructor(
    private readonly project: ProjectScope,
    { workers, today }: Catalogue,
    private readonly earlier: EarlierRecords,
  ) {
    this.parents = new Parents(earlier);
    this.wording = new RowWording(byId(workers));
    this.today = today;
  }

  async plan(entries: Entry[]): Promise<Plan> {
    // A file may list a sub-task above its parent.
    const parentsFirst = entries.toSorted((a, b) => Number(!!a.parent) - Number(!!b.parent));
    for await (const entry of inTurns(parentsFirst))
      this.result.rows.push({ ...pick(entry, ['row', 'name']), ...this.outcomeOf(entry) });
    this.result.rows.sort((a, b) => a.row - b.row);
    this.result.additions.sort((a, b) => a.entry.row - b.entry.row);
    return this.result;
  }

  private outcomeOf(entry: Entry): Outcome {
    try {
      if (entry.problem) throw refusal(entry.problem);
      // Someone may have left the project since the cells were read.
      const { member_ids = [] } = { ...entry.standIns, ...entry.values };
      assertWorkers(this.project, 'file', member_ids);

      const twin = this.firstWithKey.get(entry.key);
      if (twin) return outcomeOfRepeat(entry, twin);
      this.firstWithKey.set(entry.key, entry);
      const earlier = this.earlier.find(entry);
      return earlier ? this.revise(entry, earlier) : this.add(entry);
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      return { outcome: 'error', message: error.message };
    }
  }

  private add(entry: Entry): Outcome {
    const id = crypto.randomUUID();
    const { parent, note } = this.parents.adopt(entry);
    const kind = entry.type === 'BUG' ? 'bug' : parent ? 'subtask' : 'task';
    const wanted = { ...entry.standIns, ...entry.values };
    const status = kind === 'bug' ? BUG_DEFAULTS.status : 'TO_DO';
    const values: WorkValues = { ...BLANK, name: entry.name, status, ...fittedTo(kind, wanted) };
    const doneOn = doneDayOf(entry, values, this.today);
    if (kind === 'bug') values.deadline ??= doneOn ?? this.today;
    const placement = kind === 'task' ? placementOf(this.project, entry, values, this.today) : null;

    const parentId = parent?.id ?? null;
    this.result.additions.push({ id, kind, entry, values, parentId, placement, doneOn });
    this.result.importedRows.push({ key: entry.key, record_id: id, baseline: baselineOf(values) });
    this.parents.offer(entry.aliases, { ...values, id, kind, subtasks: 0 });

    const namesake = this.firstWithName.get(entry.name);
    if (!namesake) this.firstWithName.set(entry.name, entry);
    const message = joined([
      this.wording.ofNew(kind, values, placement),
      ...entry.notes,
      note,
      kind === 'bug' && !!wanted.member_ids?.[1] && 'A bug has only one assignee',
      kind !== 'subtask' && namesake && `Row ${namesake.row} has this name too`,
    ]);
    return { outcome: 'created', message };
  }

  private revise(entry: Entry, { record, baseline: before, wasImported }: Earlier): Outcome {
    if (!record) return { outcome: 'unchanged', message: 'Was deleted here, and stays so' };
    this.parents.offerRecord(entry.aliases, record);
    const kind = kindOf(record);
    const { changes, kept, baseline } = merge(record, fittedTo(kind, entry.values), before);
    if (wasImported && !isDeepStrictEqual(baseline, before))
      this.result.importedRows.push({ key: entry.key, record_id: record.id, baseline });

    const notes = [this.wording.ofKept(kept), ...entry.notes];
    if (isEmpty(changes))
      return { outcome: 'unchanged', message: joined([record.prefix_code, ...notes]) };

    const current = valuesOf(record);
    const values = { ...current, ...changes };
    const placement =
      changes.status && this.lacksPlace(record)
        ? placementOf(this.project, entry, values, this.today)
        : null;
    const doneOn = doneDayOf(entry, values, this.today);
    this.result.revisions.push({ record, current, changes, placement, doneOn });
    const changed = this.wording.ofChanges(kind, current, changes);
    return { outcome: 'updated', message: joined([record.prefix_code, changed, ...notes]) };
  }

  private lacksPlace(record: Task | Bug): boolean {
    if (isBug(record) || record.parent_id) return false;
    return !(this.project.management_type === 'GOAL' ? record.week_goal_id : record.week_time_id);
  }
}

/** Pages of an export that were pasted together may overlap. */
function outcomeOfRepeat(entry: Entry, first: Entry): Outcome {
  if (!isDeepStrictEqual(entry.values, first.values))
    throw refusal(`Row ${first.row} has the same code or ID, and other values. Keep one.`);
  return { outcome: 'unchanged', message: `Repeats row ${first.row}` };
}
