import { isDeepStrictEqual } from 'node:util';
import { BUG_DEFAULTS } from '../../../contract/bugs';
import type { Day } from '../../../contract/dates';
import type { ImportChoices } from '../../../contract/imports';
import type { Locale } from '../../../contract/locale';
import { t } from '../../../contract/message-text';
import { DEFAULT_PRIORITY } from '../../../contract/priority';
import type { ProjectScope } from '../../../contract/projects';
import { ApiError } from '../../../platform/errors/api-error';
import { inLocale, textIn } from '../../../platform/locale/in-locale';
import { quoted, refusal } from '../../../platform/spreadsheets/cells';
import type { RowOutcome } from '../../../platform/spreadsheets/import-form';
import { byId, isEmpty, pick } from '../../../platform/utils/collections';
import { inTimeSlices, letOthersRun, mapInTimeSlices } from '../../../platform/utils/time-slices';
import { assertContributors } from '../../projects/project-rules';
import { IMPORT_ERRORS } from '../import.messages';
import type { Entry } from '../reading/entry';
import type { ParsedFile } from '../reading/entry-reader';
import { aliasOf, isNameKey } from '../reading/row-keys';
import { fittedTo, kindOf, NO_BUG_VALUES, valuesOf, type WorkValues } from '../work-values';
import type { DefaultGoals } from './default-goal';
import { type EarlierRecords, type ImportedRow, proofOfExport } from './earlier-records';
import { Matches } from './matches';
import { type Baseline, baselineOf, merge } from './merge';
import { Outline } from './outline';
import { type ParentLink, Parents } from './parents';
import { doneDayOf, lacksPlace, movesAskedBy, type Placement, placementOf } from './placement';
import type { Plan } from './plan';
import { joined, RowWording } from './row-wording';

type Outcome = Pick<RowOutcome, 'outcome' | 'message'>;

/** A row, and the record that it may stand for. */
interface Pairing {
  entry: Entry;
  parentLink: ParentLink;
  originId?: string;
  sure?: ImportedRow;
  doubtful?: ImportedRow;
}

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
  private readonly result: Plan = {
    additions: [],
    updates: [],
    importedRows: [],
    rows: [],
    doubtfulRows: [],
  };
  private readonly firstWithName = new Map<string, Entry>();
  private readonly parents: Parents;
  private readonly matches: Matches;
  private readonly wording: RowWording;
  private readonly choices: ImportChoices;
  private readonly today: Day;
  private readonly locale: Locale;

  static async plan(
    project: ProjectScope,
    parsed: ParsedFile,
    earlier: EarlierRecords,
    defaultGoalIn: DefaultGoals,
  ): Promise<Plan> {
    await letOthersRun();
    const repeats = repeatsAmong(parsed.entries);
    const outline = new Outline(parsed.entries.filter((entry) => !repeats.has(entry)));
    await letOthersRun();
    return new ImportPlanner(project, parsed, earlier, defaultGoalIn, repeats, outline).plan();
  }

  private constructor(
    private readonly project: ProjectScope,
    { lookups, choices }: ParsedFile,
    private readonly earlier: EarlierRecords,
    private readonly defaultGoalIn: DefaultGoals,
    private readonly repeats: Map<Entry, Entry>,
    private readonly outline: Outline,
  ) {
    this.parents = new Parents(this.outline, earlier);
    this.matches = new Matches(earlier.imported);
    this.wording = new RowWording(byId(lookups.contributors));
    this.choices = choices;
    this.today = lookups.today;
    this.locale = lookups.locale;
  }

  private async plan(): Promise<Plan> {
    for await (const [entry, first] of inTimeSlices(this.repeats))
      this.addOutcome(entry, () => outcomeOfRepeat(entry, first));
    for await (const pairing of inTimeSlices(this.pairings()))
      this.addOutcome(pairing.entry, () => this.outcomeOf(pairing));

    this.result.rows.sort((a, b) => a.row - b.row);
    this.result.doubtfulRows.sort((a, b) => a.row - b.row);
    this.result.additions.sort((a, b) => a.entry.row - b.entry.row);
    await letOthersRun();
    return this.result;
  }

  /** Lazily, since a generation is paired by what became of its parents. */
  private async *pairings(): AsyncGenerator<Pairing> {
    for (const generation of this.outline.generations) {
      const pairings = await mapInTimeSlices(generation, (entry): Pairing => {
        const parentLink = this.parents.linkOf(entry);
        const sure = this.matches.takeSure(entry, parentLink);
        return { entry, parentLink, sure, originId: this.earlier.originOf(entry) };
      });
      // From the end, so that namesakes meet the newest records in their own order.
      for (const each of pairings.toReversed())
        if (!each.sure && !each.originId)
          each.doubtful = this.matches.takeDoubtful(each.entry, each.parentLink);
      yield* pairings;
    }
  }

  private addOutcome(entry: Entry, decide: () => Outcome): void {
    const row = pick(entry, ['row', 'name']);
    if (entry.problem) {
      this.result.rows.push({ ...row, outcome: 'error', message: entry.problem });
      return;
    }
    try {
      // Someone may have left the project since the cells were read.
      const { member_ids = [] } = { ...entry.fallbacks, ...entry.values };
      assertContributors(this.project, 'file', member_ids);
      this.result.rows.push({ ...row, ...inLocale(this.locale, decide) });
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      this.result.rows.push({
        ...row,
        outcome: 'error',
        message: textIn(this.locale, error.words),
      });
    }
  }

  private outcomeOf({ entry, parentLink, originId, sure, doubtful }: Pairing): Outcome {
    const imported =
      sure ?? (doubtful && this.isChosenAsSame(entry, doubtful) ? doubtful : undefined);
    if (imported) {
      const { baseline, ...outcome } = this.update(entry, imported.record_id, imported.baseline);
      const row = { ...imported, proof: entry.proof, baseline };
      if (!isDeepStrictEqual(row, imported)) this.result.importedRows.push(row);
      return outcome;
    }
    if (!originId) return this.add(entry, parentLink);

    const before = this.earlier.baselineOfExport(entry, originId);
    const { baseline, ...outcome } = this.update(entry, originId, before);
    if (outcome.outcome === 'updated')
      this.remember({ ...entry, proof: proofOfExport(entry) }, parentLink, originId, baseline);
    return outcome;
  }

  /** An import has no undo, so a person decides whether a row that only resembles a record is it. */
  private isChosenAsSame({ row, name }: Entry, { record_id }: ImportedRow): boolean {
    const { code, name: record_name, is_live } = this.earlier.listed(record_id);
    const choice = this.choices.matches?.[row] ?? this.choices.default_match ?? null;
    this.result.doubtfulRows.push({ row, name, record_code: code, record_name, choice });
    if (choice) return choice === 'SAME';
    const place = is_live ? 'import' : 'trash';
    throw refusal(IMPORT_ERRORS.doubtfulMatch({ code, name: quoted(record_name), place }));
  }

  private remember(
    entry: Entry,
    parentLink: ParentLink,
    record_id: string,
    baseline: Baseline,
  ): void {
    this.result.importedRows.push({
      ...pick(entry, ['key', 'proof']),
      record_id,
      parent_alias: entry.parent ? aliasOf(entry.parent) : null,
      parent_id: parentLink.id ?? null,
      baseline,
    });
  }

  private placementOf(entry: Entry, values: WorkValues): Placement | null {
    return placementOf(this.project, entry, values, this.today, this.defaultGoalIn);
  }

  private add(entry: Entry, parentLink: ParentLink): Outcome {
    const id = crypto.randomUUID();
    const { parent, note } = this.parents.adopt(entry, parentLink);
    const kind = entry.type === 'BUG' ? 'bug' : parent ? 'subtask' : 'task';
    const wanted = { ...entry.fallbacks, ...entry.values };
    const status = kind === 'bug' ? BUG_DEFAULTS.status : 'TO_DO';
    const values: WorkValues = { ...BLANK, name: entry.name, status, ...fittedTo(kind, wanted) };
    const doneOn = doneDayOf(entry, values, this.today);
    if (kind === 'bug') values.deadline ??= doneOn ?? this.today;
    const placement = kind === 'task' ? this.placementOf(entry, values) : null;

    const parentId = parent?.id ?? null;
    this.result.additions.push({ id, kind, entry, values, parentId, placement, doneOn });
    this.remember(entry, parentLink, id, baselineOf(values, entry.englishMark));
    this.parents.offerNew(entry, { ...values, id, kind, subtasks: 0 });

    const namesake = this.firstWithName.get(entry.name);
    if (!namesake) this.firstWithName.set(entry.name, entry);
    const message = joined([
      this.wording.ofNew(kind, values, placement),
      ...entry.notes,
      note,
      kind === 'bug' && !!wanted.member_ids?.[1] && t('A bug has only one assignee'),
      kind !== 'subtask' && namesake && t('Row {row} has this name too', { row: namesake.row }),
    ]);
    return { outcome: 'created', message };
  }

  private update(entry: Entry, id: string, before: Baseline): Outcome & { baseline: Baseline } {
    this.parents.offerEarlier(entry, id);
    const record = this.earlier.record(id);
    if (!record)
      return {
        outcome: 'unchanged',
        message: t('Was deleted here, and stays so'),
        baseline: before,
      };

    const kind = kindOf(record);
    const { changes, kept, baseline } = merge(record, entry, before);
    const current = valuesOf(record);
    const values = { ...current, ...changes };
    const placement =
      changes.status && lacksPlace(this.project, record) ? this.placementOf(entry, values) : null;
    const message = joined([
      record.prefix_code,
      this.wording.ofChanges(kind, current, changes),
      this.wording.ofKept(kept),
      this.wording.ofMoves(movesAskedBy(this.project, entry, record, placement)),
      ...entry.notes,
    ]);
    if (isEmpty(changes)) return { outcome: 'unchanged', message, baseline };

    const doneOn = doneDayOf(entry, values, this.today);
    this.result.updates.push({ record, current, changes, placement, doneOn });
    return { outcome: 'updated', message, baseline };
  }
}

/** The rows whose code or ID is that of a row above, each with that row. */
function repeatsAmong(entries: Entry[]): Map<Entry, Entry> {
  const firstWithKey = new Map<string, Entry>();
  const repeats = new Map<Entry, Entry>();
  for (const entry of entries.filter(({ key }) => !isNameKey(key))) {
    const first = firstWithKey.get(entry.key);
    if (first) repeats.set(entry, first);
    else firstWithKey.set(entry.key, entry);
  }
  return repeats;
}

/** Pages of an export that were pasted together may overlap. */
function outcomeOfRepeat(entry: Entry, first: Entry): Outcome {
  if (!isDeepStrictEqual(entry.values, first.values))
    throw refusal(IMPORT_ERRORS.conflictingRow({ row: first.row }));
  return { outcome: 'unchanged', message: t('Repeats row {row}', { row: first.row }) };
}
