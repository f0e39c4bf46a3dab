import { BUG_DEFAULTS, type BugSeverity } from '../../../contract/bugs';
import type { ImportChoices, ImportType } from '../../../contract/imports';
import { DEFAULT_PRIORITY, type Priority } from '../../../contract/priority';
import type { TaskStatus } from '../../../contract/tasks';
import { quoted } from '../../../platform/spreadsheets/cells';
import { IMPORT_ERRORS } from '../import.messages';
import type { WorkMapping } from '../work-imports.dto';
import type { WorkValues } from '../work-values';
import type { Row } from './row';
import { ValueMap } from './value-map';
import { priorityNamed, severityNamed, statusNamed, typeNamed } from './vocabulary';

function choiceIn<Field extends 'status' | 'priority' | 'severity'>(
  row: Row,
  field: Field,
  map: ValueMap<WorkValues[Field]>,
  { hint, fallback }: { hint?: WorkValues[Field]; fallback: WorkValues[Field] },
): WorkValues[Field] | undefined {
  return row.field(field, (cell) => {
    const { target, is_known } = map.read(cell, { hint, fallback: row.isStrict ? null : fallback });
    if (is_known) return target ?? undefined;
    row.fallbacks[field] = fallback;
    return row.doesNotFit(
      IMPORT_ERRORS.unknownChoice({ field, cell: quoted(cell) }),
      IMPORT_ERRORS.chooseMeaning,
    );
  });
}

/** Reads the cells that hold one of a few values. */
export class ChoiceReader {
  private readonly types: ValueMap<ImportType>;
  private readonly statuses: ValueMap<TaskStatus>;
  private readonly priorities: ValueMap<Priority>;
  private readonly severities: ValueMap<BugSeverity>;

  constructor(choices: ImportChoices) {
    this.types = new ValueMap(choices.types, typeNamed);
    this.statuses = new ValueMap(choices.statuses, statusNamed);
    this.priorities = new ValueMap(choices.priorities, priorityNamed);
    this.severities = new ValueMap(choices.severities, severityNamed);
  }

  typeIn(row: Row): ImportType | null | undefined {
    return row.field('type', (cell) => this.types.read(cell, { fallback: 'TASK' }).target);
  }

  statusIn(row: Row): TaskStatus | undefined {
    const hint = row.field('status_category', statusNamed);
    return choiceIn(row, 'status', this.statuses, { hint, fallback: 'BACKLOG' });
  }

  priorityIn(row: Row): Priority | undefined {
    return choiceIn(row, 'priority', this.priorities, { fallback: DEFAULT_PRIORITY });
  }

  severityIn(row: Row): BugSeverity | undefined {
    return choiceIn(row, 'severity', this.severities, { fallback: BUG_DEFAULTS.severity });
  }

  mapping(): Pick<WorkMapping, 'types' | 'statuses' | 'priorities' | 'severities'> {
    return {
      types: this.types.list(),
      statuses: this.statuses.list(),
      priorities: this.priorities.list(),
      severities: this.severities.list(),
    };
  }
}
