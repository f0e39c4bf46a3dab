import { Injectable } from '@nestjs/common';
import { formatWithNames } from '../../contract/dates';
import { LIMITS } from '../../contract/limits';
import { t } from '../../contract/message-text';
import { asDay, defineMessages } from '../../contract/messages';
import { sumOf, withDecimalMark } from '../../contract/numbers';
import { keepsEmployment } from '../../contract/people';
import type { ProjectScope } from '../../contract/projects';
import { foldText } from '../../contract/text';
import { BY_MEMBER_NAME, ACTIVE_NON_CLIENTS } from '../../people/members/member-sql';
import { loadSettings } from '../../people/settings/studio-settings';
import { nameOrder, sql, query } from '../../platform/database/sql';
import { insertMany } from '../../platform/database/writes';
import { tooLarge } from '../../platform/errors/api-error';
import { Named } from '../../platform/http/common.dto';
import { joined } from '../../platform/imports/import-answer';
import { ImportedSheet } from '../../platform/imports/imported-sheet';
import { type RowResult, SheetImportAnswer } from '../../platform/imports/imports.dto';
import { type Findable } from '../../platform/imports/people-finder';
import {
  personIn,
  personReaderOf,
  namesSomeone,
  PERSON_FIELDS,
} from '../../platform/imports/person-columns';
import { type SheetImport } from '../../platform/imports/sheet-importer';
import { targetsOf } from '../../platform/imports/value-map';
import { quoted, refusal } from '../../platform/spreadsheets/cells';
import { isTotal } from '../../platform/spreadsheets/footers';
import { type TableRow } from '../../platform/spreadsheets/table-row';
import { type Transaction } from '../../platform/unit-of-work/unit-of-work';
import { chunksOfRows } from '../../platform/utils/chunks';
import { assertDefined, byId, groupBy, uniqueIds } from '../../platform/utils/collections';
import { inTimeSlices } from '../../platform/utils/time-slices';
import { loadCalendars } from '../../time-off/calendars/calendars';
import { ProjectAccess } from '../../work/projects/project-access';
import { visibleTo } from '../../work/projects/project-sql';
import { AllocationEntity } from '../allocations/allocation.entity';
import { planEvent } from '../plans/plan.events';
import { plannedBy, lockToPlan } from '../plans/plan.policy';
import { AMOUNT_FIELDS, ALLOCATION_TABLE, type AllocationField } from './allocation-columns';
import { WeeklyHoursReader } from './weekly-hours';

const MESSAGES = defineMessages('allocationImport', {
  noProject: 'The row names no project',
  notPlanner: 'You cannot plan {project}: it is closed, or you are not one of its leads',
  tooManyHours: 'That makes {hours, number} hours in the week of {week}, and a week has {max}',
  tooManyWeeks:
    'An import may plan at most {max, number} weeks of a person in a project. Split the file.',
  summed:
    '{count, plural, one {# row adds} other {# rows add}} to the hours of an earlier row, for the same person, project and week.',
  unmapped:
    '{count, plural, one {# row whose person or project is} other {# rows whose person or project is}} mapped to nothing.',
  empty: '{count, plural, one {# row} other {# rows}} without hours.',
});

type PlanSheet = ImportedSheet<AllocationField>;
type Cell = Omit<AllocationEntity, 'id' | 'tentative_hours'>;

interface PlannedProject extends Named {
  prefix: string;
  is_planned: boolean;
}

const keyOf = ({ project_id, week_time_id, member_id }: Omit<Cell, 'hours'>): string =>
  `${project_id} ${week_time_id} ${member_id}`;

const rounded = (hours: number): number => Number(hours.toFixed(2));

function projectFinderOf(projects: PlannedProject[]): (cell: string) => string | undefined {
  const byName = groupBy(projects, ({ name }) => foldText(name));
  const byPrefix = groupBy(projects, ({ prefix }) => foldText(prefix));
  return (cell) => {
    const [first, second] = byName.get(foldText(cell)) ?? byPrefix.get(foldText(cell)) ?? [];
    return second ? undefined : first?.id;
  };
}

/** Sets the hours that a sheet gives, and leaves the rest of the plan as it is. */
@Injectable()
export class AllocationImport implements SheetImport<AllocationField> {
  readonly subject = 'allocations';
  readonly shape = {
    columns: ALLOCATION_TABLE,
    needsOneOf: [
      PERSON_FIELDS,
      ['project'],
      ['week', 'from', 'dated_hours'],
      [...AMOUNT_FIELDS, 'dated_hours'],
    ] satisfies AllocationField[][],
  };

  constructor(private readonly access: ProjectAccess) {}

  isRecord({ cells }: TableRow<AllocationField>): boolean {
    return namesSomeone(cells) && !!cells.project && !isTotal(cells.project);
  }

  async run(tx: Transaction, sheet: PlanSheet): Promise<SheetImportAnswer> {
    const { cells, cellsOfRow } = await this.read(tx, sheet);
    const projectIds = uniqueIds(cells.map(({ project_id }) => project_id)).sort();
    const projects = new Map<string, ProjectScope>();
    for (const id of projectIds) projects.set(id, await lockToPlan(this.access, tx, id));
    const stored = await query<Cell>(
      tx.manager,
      sql`SELECT project_id, week_time_id, member_id, hours FROM allocations
          WHERE project_id = ANY(${projectIds}) AND week_time_id = ANY(${uniqueIds(cells.map(({ week_time_id }) => week_time_id))})`,
    );
    const hoursBefore = new Map(stored.map((cell) => [keyOf(cell), cell.hours]));
    const before = (cell: Cell): number => hoursBefore.get(keyOf(cell)) ?? 0;
    // A row's outcome is known only now, since a later row may add to its hours.
    for await (const outcome of inTimeSlices(sheet.outcomes)) {
      const own = cellsOfRow.get(outcome.row);
      if (own)
        Object.assign(
          outcome,
          sheet.inWords(() => outcomeOfCells(outcome.message, own, before)),
        );
    }
    if (sheet.hasErrors) return sheet.answer();

    const changed = cells.filter((cell) => cell.hours !== before(cell));
    for (const chunk of chunksOfRows(changed))
      await insertMany(
        tx,
        AllocationEntity,
        chunk.map((cell) => ({ ...cell, tentative_hours: 0, id: crypto.randomUUID() })),
        {
          onConflict: {
            on: ['project_id', 'week_time_id', 'member_id'],
            update: ['hours', 'tentative_hours'],
          },
        },
      );
    for (const [projectId, own] of groupBy(changed, ({ project_id }) => project_id)) {
      const member_ids = uniqueIds(own.map(({ member_id }) => member_id));
      tx.emit({
        ...planEvent(
          'plan.imported',
          assertDefined(projects.get(projectId)),
          sheet.name,
          ...member_ids,
        ),
        after: { member_ids },
      });
    }
    return sheet.answer();
  }

  private async read(
    tx: Transaction,
    sheet: PlanSheet,
  ): Promise<{ cells: Cell[]; cellsOfRow: Map<number, Cell[]> }> {
    const { manager, actor } = tx;
    const people = await query<Findable>(
      manager,
      sql`SELECT m.id, m.name, m.email, CASE WHEN ${keepsEmployment(actor)} THEN m.employee_code END AS employee_code
          FROM members m WHERE m.id IN (SELECT id FROM ${ACTIVE_NON_CLIENTS}) ORDER BY ${BY_MEMBER_NAME}`,
    );
    const projects = await query<PlannedProject>(
      manager,
      sql`SELECT p.id, p.name, p.prefix, (${plannedBy(actor)}) IS TRUE AS is_planned
          FROM projects p WHERE ${visibleTo(actor)} ORDER BY ${nameOrder(sql`p.name`)}`,
    );
    const projectsById = byId(projects);
    const readPerson = personReaderOf(sheet, people);
    const readProject = sheet.valuesOf('projects', targetsOf(projects), projectFinderOf(projects));
    const calendars = await loadCalendars(tx);
    const dates = sheet.datesIn(
      ({ cells, lists }) => [
        cells.week,
        cells.from,
        cells.to,
        ...(lists?.dated_hours ?? []).map(({ header }) => header),
      ],
      { today: calendars.today, timeZone: (await loadSettings(manager)).time_zone },
    );
    const reader = new WeeklyHoursReader(sheet, dates);

    const cells = new Map<string, Cell>();
    const cellsOfRow = new Map<number, Cell[]>();
    let weeks = 0;
    const readRow = (row: TableRow<AllocationField>): RowResult => {
      if (!row.cells.project) throw refusal(MESSAGES.noProject);
      const project = projectsById.get(readProject(row.cells.project) ?? '');
      const member_id = project && readPerson(row.cells);
      if (!project || !member_id) return sheet.leaveOut(MESSAGES.unmapped);
      if (!project.is_planned)
        throw refusal(MESSAGES.notPlanner({ project: quoted(project.name) }));
      const planned = reader.read(row, calendars.calendarOf(member_id));
      if (planned.length === 0) return sheet.leaveOut(MESSAGES.empty);
      if ((weeks += planned.length) > LIMITS.importDates)
        throw tooLarge(MESSAGES.tooManyWeeks({ max: LIMITS.importDates }));

      const places = planned.map(([week_time_id, hours]) => ({
        project_id: project.id,
        member_id,
        week_time_id,
        hours,
      }));
      if (places.some((place) => cells.has(keyOf(place)))) sheet.warnings.add(MESSAGES.summed);
      cellsOfRow.set(row.row, [...new Set(places.map((place) => addTo(cells, place)))]);
      return { outcome: 'unchanged', message: project.name };
    };
    await sheet.planRows(({ cells }) => personIn(cells), readRow);
    return { cells: [...cells.values()], cellsOfRow };
  }
}

function addTo(cells: Map<string, Cell>, added: Cell): Cell {
  const cell = cells.get(keyOf(added)) ?? { ...added, hours: 0 };
  const hours = rounded(cell.hours + added.hours);
  if (hours > LIMITS.weekHours)
    throw refusal(
      MESSAGES.tooManyHours({ hours, week: asDay(cell.week_time_id), max: LIMITS.weekHours }),
    );
  cell.hours = hours;
  cells.set(keyOf(cell), cell);
  return cell;
}

const MOST_SHOWN = 3;

function outcomeOfCells(project: string, cells: Cell[], before: (cell: Cell) => number): RowResult {
  const changed = cells.filter((cell) => cell.hours !== before(cell));
  const replaced = changed.filter(before);
  const inWords = (cell: Cell): string =>
    t('week of {day}: {hours} h', {
      day: formatWithNames(cell.week_time_id, { dateStyle: 'medium' }),
      hours: [before(cell) || [], cell.hours].flat().map(withDecimalMark).join(' → '),
    });
  const shown = [...new Set([...replaced, ...changed])].slice(0, MOST_SHOWN);
  const totals = { weeks: cells.length, hours: rounded(sumOf(cells.map(({ hours }) => hours))) };
  return {
    outcome: replaced.length > 0 ? 'updated' : changed.length > 0 ? 'created' : 'unchanged',
    message: joined([
      project,
      ...shown.map(inWords),
      cells.length > shown.length &&
        t('{hours, number} h in {weeks, plural, one {# week} other {# weeks}}', totals),
    ]),
  };
}
