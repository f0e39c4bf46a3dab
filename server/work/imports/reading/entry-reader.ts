import { type Day, mondayOf } from '../../../contract/dates';
import {
  IMPORT_HEADERS,
  type ImportChoices,
  type ImportField,
  type ImportType,
} from '../../../contract/imports';
import { LIMITS } from '../../../contract/limits';
import { t, textOf } from '../../../contract/message-text';
import { excerptOf } from '../../../contract/text';
import { quoted } from '../../../platform/spreadsheets/cells';
import { essenceOf, mappingOf } from '../../../platform/spreadsheets/header';
import { SHEET_MESSAGES } from '../../../platform/spreadsheets/sheet.messages';
import type { TableRow } from '../../../platform/spreadsheets/table-row';
import { TextBudget } from '../../../platform/spreadsheets/text-budget';
import { hoursInSeconds, hoursWrittenAs } from '../../../platform/spreadsheets/written-hours';
import { definedIn, omit } from '../../../platform/utils/collections';
import { withAddedWordsIn } from '../formats/added-words';
import type { WorkFile } from '../formats/work-file';
import { IMPORT_ERRORS } from '../import.messages';
import type { WorkMapping } from '../work-imports.dto';
import { markOf } from '../work-values';
import { ChoiceReader } from './choice-reader';
import { DateReader } from './date-reader';
import type { Content, Entry } from './entry';
import type { Lookups } from './lookups';
import { PeopleReader } from './people-reader';
import { type Cells, Row } from './row';
import { identityOf } from './row-keys';
import { bugTextsIn, goalIn, textsIn } from './text-cells';
import { taskLabelNamed } from './vocabulary';

export interface ParsedFile {
  file: Omit<WorkFile, 'rows'>;
  lookups: Lookups;
  choices: ImportChoices;
  entries: Entry[];
  mapping: WorkMapping;
  warnings: string[];
}

/** Jira exports these in seconds. */
const TIME_TRACKING = /(original|remaining)estimate$/;

class EntryReader {
  private readonly choices: ChoiceReader;
  private readonly people: PeopleReader;
  private readonly defaultType: ImportType;
  private readonly countsSeconds: boolean;
  readonly dates: DateReader;

  constructor(
    private readonly file: WorkFile,
    chosen: ImportChoices,
    private readonly lookups: Lookups,
  ) {
    this.choices = new ChoiceReader(chosen);
    this.people = new PeopleReader(lookups.contributors, chosen.people);
    this.dates = new DateReader(file, chosen.date_order, lookups);

    const headerOf = (field: ImportField): string =>
      essenceOf(file.columns.find(({ key }) => key === field)?.header ?? '');
    const listsBugs = !!headerOf('severity') && !headerOf('type');
    this.defaultType = chosen.default_type ?? (listsBugs ? 'BUG' : 'TASK');
    this.countsSeconds = file.format === 'JIRA' && TIME_TRACKING.test(headerOf('estimate'));
  }

  read({ row: number, cells, problem }: TableRow<ImportField>): Entry {
    const { format } = this.file;
    const row = new Row(cells, format === 'SHEET');
    const day = (field: ImportField): Day | undefined =>
      row.field(field, (cell) => this.dates.read(IMPORT_HEADERS[field], cell));

    const type = this.choices.typeIn(row) ?? this.defaultType;
    const label = row.field('labels', taskLabelNamed);
    const values = definedIn({
      ...textsIn(row, format, label ? undefined : cells.labels),
      status: this.choices.statusIn(row),
      priority: this.choices.priorityIn(row),
      member_ids: this.people.assigneesIn(row),
      deadline: day('deadline'),
      estimate_hour: row.field('estimate', (cell) => this.estimateIn(row, cell)),
      ...(type === 'BUG' && {
        severity: this.choices.severityIn(row),
        ...bugTextsIn(row, this.lookups),
      }),
    });
    const week = day('week');
    const content: Content = {
      type,
      values,
      fallbacks: row.fallbacks,
      label,
      week: week && mondayOf(week),
      goal: goalIn(row),
      created_on: day('created_on'),
      completed_on: day('completed_on'),
    };
    return {
      ...content,
      ...identityOf(format, cells, content),
      ...this.inStudioLanguage(values, cells),
      row: number,
      name: values.name ?? excerptOf(cells.name ?? ''),
      notes: row.notes,
      problem: problem ? textOf(problem) : row.problem,
    };
  }

  mapping(): WorkMapping {
    const { columns, rows } = this.file;
    return {
      columns: mappingOf(columns),
      ...this.choices.mapping(),
      people: this.people.map.list(),
      ambiguous_date: this.dates.ambiguous ?? null,
      date_order: this.dates.order ?? null,
      default_type: rows.every(({ cells }) => cells.type) ? null : this.defaultType,
    };
  }

  private inStudioLanguage(
    values: Entry['values'],
    { name, description: text, labels }: Cells,
  ): Pick<Entry, 'values' | 'englishMark'> {
    const english = values.description;
    const description =
      english && withAddedWordsIn(this.lookups.studioLocale, english, [name, text, labels]);
    if (description === english) return { values };
    return { values: { ...values, description }, englishMark: markOf(english) };
  }

  private estimateIn(row: Row, cell: string): number | undefined {
    const hours =
      (this.countsSeconds ? hoursInSeconds(cell) : undefined) ?? hoursWrittenAs(cell, this.lookups);
    if (hours !== undefined && hours <= LIMITS.estimateHours)
      return Number(hours.toFixed(2)) || undefined;
    return row.doesNotFit(
      IMPORT_ERRORS.badEstimate({ cell: quoted(cell), max: LIMITS.estimateHours }),
      IMPORT_ERRORS.writeEstimate,
    );
  }
}

/** Among thousands of rows, a few notes would go unread. */
function warningsOf(entries: Entry[]): string[] {
  const noted = entries.filter(({ notes }) => notes.length > 0);
  const [first] = noted;
  if (!first) return [];
  return [
    t('Adjusted to fit: {count, plural, one {# row} other {# rows}}. Row {row}: {note}.', {
      count: noted.length,
      row: first.row,
      note: first.notes[0] ?? '',
    }),
  ];
}

/** Notes, problems and warnings are in the active locale. */
export function readEntries(file: WorkFile, chosen: ImportChoices, lookups: Lookups): ParsedFile {
  const reader = new EntryReader(file, chosen, lookups);
  const budget = new TextBudget(SHEET_MESSAGES.descriptionsTooLong);
  const entries = file.rows.map((row) => {
    const entry = reader.read(row);
    budget.spend([entry.values.description]);
    return entry;
  });
  return {
    file: omit(file, ['rows']),
    lookups,
    choices: chosen,
    entries,
    mapping: reader.mapping(),
    warnings: [
      ...file.warnings.map((words) => textOf(words)),
      ...reader.dates.warnings,
      ...warningsOf(entries),
    ],
  };
}
