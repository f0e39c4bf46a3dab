import { IntersectionType } from '@nestjs/swagger';
import type { Day } from '../../contract/dates';
import { KIND_NAMES, type KindName } from '../../contract/record-kinds';
import { Named } from '../../platform/http/common.dto';
import { DayField, EnumField, IdField } from '../../platform/http/fields/input-fields';
import { NULLABLE, Output } from '../../platform/http/fields/output-fields';
import { PageQuery } from '../../platform/http/paging';
import { HistoryLine } from '../history/history.dto';

export class LogFilter {
  @IdField({ optional: true, description: 'Who acted.' }) member_id?: string;
  @IdField({ optional: true }) project_id?: string;
  @EnumField(KIND_NAMES, { optional: true }) kind?: KindName;
  @IdField({ optional: true, description: 'One record.' }) entity_id?: string;
  @DayField({ optional: true }) start_date?: Day;
  @DayField({ optional: true }) end_date?: Day;
}

export class LogQuery extends IntersectionType(LogFilter, PageQuery) {}

export class LoggedChange {
  @Output.text() label!: string;
  @Output.text() before!: string;
  @Output.text() after!: string;
}

export class LogLine extends HistoryLine {
  @Output.enum(KIND_NAMES) entity_type!: KindName;
  @Output.id() entity_id!: string;
  @Output.text({ description: 'As it was then. Empty where `deed` needs no name.' })
  entity_name!: string;
  @Output.object(Named, NULLABLE) project!: Named | null;
  @Output.text({ description: 'The action in words, to be followed by `entity_name`.' })
  deed!: string;
  @Output.list(LoggedChange) changes!: LoggedChange[];
  @Output.boolean({
    description: 'The reader may not see this record, so its values are left out.',
  })
  is_hidden!: boolean;
}
