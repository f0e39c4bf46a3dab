import { BUG_SEVERITIES } from '../../contract/bugs';
import {
  DATE_ORDERS,
  type DateOrder,
  IMPORT_FIELDS,
  IMPORT_FORMATS,
  IMPORT_MATCHES,
  IMPORT_TYPES,
  type ImportChoices,
  type ImportFormat,
  type ImportMatch,
  type ImportType,
} from '../../contract/imports';
import { PRIORITIES } from '../../contract/priority';
import { TASK_STATUSES } from '../../contract/tasks';
import { ApiError, invalid } from '../../platform/http/api-error';
import { cleanInput } from '../../platform/http/clean-input';
import { defineField, type FieldRule } from '../../platform/http/fields/define-field';
import { EnumField } from '../../platform/http/fields/input-fields';
import { enumRule, idRule } from '../../platform/http/fields/rules';
import { LIST, NULLABLE, Shown } from '../../platform/http/fields/shown';
import { parseInput } from '../../platform/http/input.pipe';
import { isPlainObject } from '../../platform/records';
import { quoted } from '../../platform/tables/cells';
import { ImportAnswer, RowOutcome } from '../../platform/tables/import-form';

const ChoicesField = (target: FieldRule, { allowsNull = false } = {}): PropertyDecorator =>
  defineField(
    {
      schema: { type: Object },
      problem: (value, label) => {
        if (!isPlainObject(value)) return `${label} must be an object`;
        return Object.entries(value)
          .filter(([, chosen]) => chosen !== null || !allowsNull)
          .map(([source, chosen]) => target.problem(chosen, `The choice for ${quoted(source)}`))
          .find(Boolean);
      },
    },
    { optional: true },
  );

class Choices implements ImportChoices {
  @ChoicesField(enumRule(IMPORT_FIELDS), { allowsNull: true })
  columns?: ImportChoices['columns'];

  @ChoicesField(enumRule(IMPORT_TYPES))
  types?: ImportChoices['types'];

  @ChoicesField(enumRule(TASK_STATUSES))
  statuses?: ImportChoices['statuses'];

  @ChoicesField(enumRule(PRIORITIES))
  priorities?: ImportChoices['priorities'];

  @ChoicesField(enumRule(BUG_SEVERITIES))
  severities?: ImportChoices['severities'];

  @ChoicesField(idRule, { allowsNull: true })
  people?: ImportChoices['people'];

  @EnumField(DATE_ORDERS, { optional: true })
  date_order?: DateOrder;

  @EnumField(IMPORT_TYPES, { optional: true })
  default_type?: ImportType;

  @ChoicesField(enumRule(IMPORT_MATCHES))
  matches?: ImportChoices['matches'];

  @EnumField(IMPORT_MATCHES, { optional: true })
  default_match?: ImportMatch;
}

/** A form carries the mapping as JSON in a text field, which no pipe has seen. */
export function choicesIn(mapping: string | undefined): ImportChoices {
  try {
    const sent = cleanInput(JSON.parse(mapping || '{}'), 'mapping');
    if (isPlainObject(sent)) return parseInput(Choices, sent);
  } catch (error) {
    if (error instanceof ApiError) throw invalid('mapping', error.message);
    if (!(error instanceof SyntaxError)) throw error;
  }
  throw invalid('mapping', 'Mapping must be a JSON object');
}

export class MappedColumn {
  @Shown.text({ description: 'Its header.' }) source!: string;
  @Shown.enum(IMPORT_FIELDS, NULLABLE) target!: (typeof IMPORT_FIELDS)[number] | null;
}

export class MappedValue {
  @Shown.text({ description: 'As the file has it.' }) source!: string;
  @Shown.text({ ...NULLABLE, description: "An enum value, or a member's id." })
  target!: string | null;

  @Shown.boolean({ description: 'False until it is recognised or chosen.' }) is_known!: boolean;
  @Shown.integer() rows!: number;
}

export class WorkMapping {
  @Shown.list(MappedColumn) columns!: MappedColumn[];
  @Shown.list(MappedValue) types!: MappedValue[];
  @Shown.list(MappedValue) statuses!: MappedValue[];
  @Shown.list(MappedValue) priorities!: MappedValue[];
  @Shown.list(MappedValue) severities!: MappedValue[];
  @Shown.list(MappedValue) people!: MappedValue[];

  @Shown.text({ ...NULLABLE, description: 'A date that can be read both ways, if there is one.' })
  ambiguous_date!: string | null;

  @Shown.enum(DATE_ORDERS, { ...NULLABLE, description: 'Null while it must be chosen.' })
  date_order!: DateOrder | null;

  @Shown.enum(IMPORT_TYPES, { ...NULLABLE, description: 'Null if every row names its type.' })
  default_type!: ImportType | null;
}

/** A row that resembles a record from an earlier import, and may be other work. */
export class DoubtfulRow {
  @Shown.integer() row!: number;
  @Shown.text() name!: string;
  @Shown.text() record_code!: string;
  @Shown.text() record_name!: string;

  @Shown.enum(IMPORT_MATCHES, { ...NULLABLE, description: 'Null while it must be chosen.' })
  choice!: ImportMatch | null;
}

export class WorkImport extends ImportAnswer {
  @Shown.list(RowOutcome) rows!: RowOutcome[];
  @Shown.enum(IMPORT_FORMATS) format!: ImportFormat;
  @Shown.object(WorkMapping) mapping!: WorkMapping;
  @Shown.list(DoubtfulRow) doubtful_rows!: DoubtfulRow[];

  @Shown.text({ ...LIST, description: 'What was assumed or left out, of the whole file.' })
  warnings!: string[];
}
