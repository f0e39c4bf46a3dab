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
import { msg } from '../../contract/messages';
import { PRIORITIES } from '../../contract/priority';
import { TASK_STATUSES } from '../../contract/tasks';
import { ApiError, invalid } from '../../platform/errors/api-error';
import { FIELD_MESSAGES } from '../../platform/errors/field.messages';
import { defineField, type FieldRule } from '../../platform/http/fields/define-field';
import { EnumField } from '../../platform/http/fields/input-fields';
import { LIST, NULLABLE, Output } from '../../platform/http/fields/output-fields';
import { enumRule, idRule } from '../../platform/http/fields/rules';
import { parseInput } from '../../platform/http/input.pipe';
import { cleanInput } from '../../platform/input/clean-input';
import { quoted } from '../../platform/spreadsheets/cells';
import { ImportAnswer, RowOutcome } from '../../platform/spreadsheets/import-form';
import { isPlainObject } from '../../platform/utils/collections';
import { IMPORT_ERRORS } from './import.messages';

const ChoicesField = (target: FieldRule, { allowsNull = false } = {}): PropertyDecorator =>
  defineField(
    {
      schema: { type: Object },
      problem: (value, label) => {
        if (!isPlainObject(value)) return FIELD_MESSAGES.notObject({ label });
        return Object.entries(value)
          .filter(([, chosen]) => chosen !== null || !allowsNull)
          .map(([source, chosen]) =>
            target.problem(chosen, msg('The choice for {source}', { source: quoted(source) })),
          )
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
    if (error instanceof ApiError) throw invalid('mapping', error.reason);
    if (!(error instanceof SyntaxError)) throw error;
  }
  throw invalid('mapping', IMPORT_ERRORS.mappingNotObject);
}

export class MappedColumn {
  @Output.text({ description: 'Its header.' }) source!: string;
  @Output.enum(IMPORT_FIELDS, NULLABLE) target!: (typeof IMPORT_FIELDS)[number] | null;
}

export class MappedValue {
  @Output.text({ description: 'As the file has it.' }) source!: string;
  @Output.text({ ...NULLABLE, description: "An enum value, or a member's id." })
  target!: string | null;

  @Output.boolean({ description: 'False until it is recognised or chosen.' }) is_known!: boolean;
  @Output.integer() rows!: number;
}

export class WorkMapping {
  @Output.list(MappedColumn) columns!: MappedColumn[];
  @Output.list(MappedValue) types!: MappedValue[];
  @Output.list(MappedValue) statuses!: MappedValue[];
  @Output.list(MappedValue) priorities!: MappedValue[];
  @Output.list(MappedValue) severities!: MappedValue[];
  @Output.list(MappedValue) people!: MappedValue[];

  @Output.text({ ...NULLABLE, description: 'A date that can be read both ways, if there is one.' })
  ambiguous_date!: string | null;

  @Output.enum(DATE_ORDERS, { ...NULLABLE, description: 'Null while it must be chosen.' })
  date_order!: DateOrder | null;

  @Output.enum(IMPORT_TYPES, { ...NULLABLE, description: 'Null if every row names its type.' })
  default_type!: ImportType | null;
}

/** A row that resembles a record from an earlier import, and may be other work. */
export class DoubtfulRow {
  @Output.integer() row!: number;
  @Output.text() name!: string;
  @Output.text() record_code!: string;
  @Output.text() record_name!: string;

  @Output.enum(IMPORT_MATCHES, { ...NULLABLE, description: 'Null while it must be chosen.' })
  choice!: ImportMatch | null;
}

export class WorkImport extends ImportAnswer {
  @Output.list(RowOutcome) rows!: RowOutcome[];
  @Output.enum(IMPORT_FORMATS) format!: ImportFormat;
  @Output.object(WorkMapping) mapping!: WorkMapping;
  @Output.list(DoubtfulRow) doubtful_rows!: DoubtfulRow[];

  @Output.text({ ...LIST, description: 'What was assumed or left out, of the whole file.' })
  warnings!: string[];
}
