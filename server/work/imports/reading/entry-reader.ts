import type { BugSeverity } from '../../../contract/bugs';
import { type Day, mondayOf } from '../../../contract/dates';
import { fileIdOf, withoutHost } from '../../../contract/files';
import {
  IMPORT_HEADERS,
  type ImportChoices,
  type ImportField,
  type ImportType,
} from '../../../contract/imports';
import { LIMITS } from '../../../contract/limits';
import { DEFAULT_PRIORITY, type Priority } from '../../../contract/priority';
import { TASK_LABELS, type TaskStatus } from '../../../contract/tasks';
import { excerptOf, isSameName } from '../../../contract/text';
import { linkRule, textRule } from '../../../platform/http/fields/rules';
import { definedIn } from '../../../platform/records';
import { byRule, quoted, refusal, RowReading } from '../../../platform/tables/cells';
import { essenceOf, mappingOf } from '../../../platform/tables/header';
import { inTurns } from '../../../platform/tables/in-turns';
import type { TableRow } from '../../../platform/tables/table';
import { hoursWrittenAs } from '../../../platform/tables/written-hours';
import type { WorkFile } from '../formats/work-file';
import type { WorkMapping } from '../work-imports.dto';
import type { WorkValues } from '../work-values';
import type { Catalogue } from './catalogue';
import { DateReader } from './date-reader';
import type { Entry } from './entry';
import { PeopleReader } from './people-reader';
import { RowKeys } from './row-keys';
import { descriptionOf, nameIn, shortened } from './text-cells';
import { ValueMap } from './value-map';
import { priorityNamed, severityNamed, statusNamed, typeNamed } from './vocabulary';

export interface Reading {
  file: WorkFile;
  catalogue: Catalogue;
  entries: Entry[];
  mapping: WorkMapping;
  warnings: string[];
}

/** One row, while it is read. */
interface Row extends Pick<Entry, 'notes' | 'standIns'> {
  cells: TableRow<ImportField>['cells'];
  reading: RowReading;
}

const SECONDS_IN_HOUR = 3600;
const EXPECTED_RESULT_RULE = textRule({ max: LIMITS.longText, multiline: true });

class EntryReader {
  private readonly types: ValueMap<ImportType>;
  private readonly statuses: ValueMap<TaskStatus>;
  private readonly priorities: ValueMap<Priority>;
  private readonly severities: ValueMap<BugSeverity>;
  private readonly people: PeopleReader;
  private readonly keys: RowKeys;
  private readonly defaultType: ImportType;
  private readonly countsSeconds: boolean;
  readonly dates: DateReader;

  constructor(
    private readonly file: WorkFile,
    choices: ImportChoices,
    private readonly catalogue: Catalogue,
  ) {
    this.types = new ValueMap(choices.types, typeNamed);
    this.statuses = new ValueMap(choices.statuses, statusNamed);
    this.priorities = new ValueMap(choices.priorities, priorityNamed);
    this.severities = new ValueMap(choices.severities, severityNamed);
    this.people = new PeopleReader(catalogue.workers, choices.people);
    this.dates = new DateReader(file, choices.date_order, catalogue);
    this.keys = new RowKeys(file.format);

    const headerOf = (field: ImportField): string =>
      essenceOf(file.columns.find(({ key }) => key === field)?.header ?? '');
    const listsBugs = !!headerOf('severity') && !headerOf('type');
    this.defaultType = choices.default_type ?? (listsBugs ? 'BUG' : 'TASK');
    this.countsSeconds = file.format === 'JIRA' && /estimate$/.test(headerOf('estimate'));
  }

  read({ row: number, cells, problem }: TableRow<ImportField>): Entry {
    const reading = new RowReading();
    const row: Row = { cells, reading, notes: [], standIns: {} };
    const day = (field: ImportField): Day | undefined =>
      reading.optional(cells[field], (cell) => this.dates.read(IMPORT_HEADERS[field], cell));

    const type =
      reading.optional(cells.type, (cell) => this.types.read(cell, { fallback: 'TASK' }).target) ??
      this.defaultType;
    const label = TASK_LABELS.find((each) => isSameName(each, cells.labels ?? ''));
    const values = definedIn({
      ...this.textsIn(row, label ? undefined : cells.labels),
      ...this.choicesIn(row),
      ...(type === 'BUG' && this.bugFieldsIn(row)),
      member_ids: reading.optional(cells.assignees, (cell) => this.assigneesIn(row, cell)),
      deadline: day('deadline'),
      estimate_hour: reading.optional(cells.estimate, (cell) => this.estimateIn(row, cell)),
    });
    const week = day('week');
    return {
      ...this.keys.identify(cells),
      row: number,
      name: values.name ?? excerptOf(cells.name ?? ''),
      type,
      values,
      standIns: row.standIns,
      label,
      week: week && mondayOf(week),
      goal: reading.optional(cells.goal, (cell) => nameIn('Goal', shortened(cell))),
      created_on: day('created_on'),
      completed_on: day('completed_on'),
      notes: row.notes,
      problem: problem ?? reading.problem,
    };
  }

  mapping(): WorkMapping {
    const { columns, rows } = this.file;
    return {
      columns: mappingOf(columns),
      types: this.types.list(),
      statuses: this.statuses.list(),
      priorities: this.priorities.list(),
      severities: this.severities.list(),
      people: this.people.map.list(),
      ambiguous_date: this.dates.ambiguous ?? null,
      date_order: this.dates.order ?? null,
      default_type: rows.every(({ cells }) => cells.type) ? null : this.defaultType,
    };
  }

  /** A sheet is corrected by whoever wrote it. A tool's export is taken as far as it fits. */
  private get isStrict(): boolean {
    return this.file.format === 'SHEET';
  }

  private doesNotFit({ notes }: Row, problem: string, remedy: string): undefined {
    if (this.isStrict) throw refusal(`${problem}. ${remedy}`);
    notes.push(problem);
  }

  private textsIn({ cells, reading, notes }: Row, labels?: string): Partial<WorkValues> {
    const name = cells.name && !this.isStrict ? shortened(cells.name) : cells.name;
    const fullName = name === cells.name ? undefined : cells.name;
    if (fullName) notes.push('Its whole name is in the description');
    return {
      name: reading.attempt(() => nameIn('Name', name)),
      description: reading.attempt(() =>
        descriptionOf(this.file.format, { fullName, text: cells.description, labels }),
      ),
    };
  }

  private choicesIn(row: Row): Partial<WorkValues> {
    const hint = statusNamed(row.cells.status_category ?? '');
    return {
      status: this.choiceIn(row, 'status', this.statuses, { hint, fallback: 'BACKLOG' }),
      priority: this.choiceIn(row, 'priority', this.priorities, { fallback: DEFAULT_PRIORITY }),
    };
  }

  private choiceIn<Field extends 'status' | 'priority' | 'severity'>(
    row: Row,
    field: Field,
    map: ValueMap<WorkValues[Field]>,
    { hint, fallback }: { hint?: WorkValues[Field]; fallback: WorkValues[Field] },
  ): WorkValues[Field] | undefined {
    return row.reading.optional(row.cells[field], (cell) => {
      const { target, is_known } = map.read(cell, {
        hint,
        fallback: this.isStrict ? null : fallback,
      });
      if (is_known) return target ?? undefined;
      row.standIns[field] = fallback;
      const problem = `There is no ${field} ${quoted(cell)}`;
      return this.doesNotFit(row, problem, 'Correct it, or choose what it means.');
    });
  }

  private bugFieldsIn(row: Row): Partial<WorkValues> {
    const { cells, reading } = row;
    const feature = reading.optional(cells.feature, (cell) => nameIn('Feature', shortened(cell)));
    return {
      severity: this.choiceIn(row, 'severity', this.severities, { fallback: 'TRIVIAL' }),
      feature: feature && (this.catalogue.features.get(feature.toLowerCase()) ?? feature),
      expected_result: reading.optional(cells.expected_result, (cell) =>
        byRule(EXPECTED_RESULT_RULE, 'Expected result', cell.replace(/\r\n?/g, '\n')),
      ),
      record_link: reading.optional(cells.record_link, (cell) => {
        if (fileIdOf(withoutHost(cell))) throw refusal('Record link cannot be an uploaded file');
        return byRule(linkRule, 'Record link', cell);
      }),
    };
  }

  private assigneesIn(row: Row, cell: string): string[] | undefined {
    const { ids, strangers } = this.people.read(cell);
    if (strangers.length === 0) return ids.length > 0 ? ids : undefined;
    row.standIns.member_ids = ids;
    const problem = `Nobody in this project is called ${strangers.map(quoted).join(' or ')}`;
    return this.doesNotFit(row, problem, 'Choose who is meant, or add them to it first.');
  }

  private estimateIn(row: Row, cell: string): number | undefined {
    const hours =
      this.countsSeconds && /^\d+(\.0+)?$/.test(cell)
        ? Number(cell) / SECONDS_IN_HOUR
        : hoursWrittenAs(cell, this.catalogue);
    if (hours !== undefined && hours <= LIMITS.estimateHours)
      return Number(hours.toFixed(2)) || undefined;
    const problem = `Estimate ${quoted(cell)} is not from 0 to ${LIMITS.estimateHours} hours`;
    return this.doesNotFit(row, problem, 'Write it as in 2.5 or 2h 30m.');
  }
}

export async function readEntries(
  file: WorkFile,
  choices: ImportChoices,
  catalogue: Catalogue,
): Promise<Reading> {
  const reader = new EntryReader(file, choices, catalogue);
  const entries: Entry[] = [];
  for await (const row of inTurns(file.rows)) entries.push(reader.read(row));
  const warnings = [...file.warnings, ...reader.dates.warnings];
  return { file, catalogue, entries, mapping: reader.mapping(), warnings };
}
