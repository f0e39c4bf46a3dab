import { IntersectionType } from '@nestjs/swagger';
import { LOGGED_KINDS, type LoggedKind } from '../../contract/activity';
import type { Day } from '../../contract/dates';
import { Named } from '../../platform/http/common.dto';
import { DayField, EnumField, IdField } from '../../platform/http/fields/input-fields';
import { NULLABLE, Shown } from '../../platform/http/fields/shown';
import { PageQuery } from '../../platform/http/paging';
import { HistoryLine } from '../../work/history/history.dto';

export class LogFilter {
  @IdField({ optional: true, description: 'Who acted.' }) member_id?: string;
  @IdField({ optional: true }) project_id?: string;
  @EnumField(Object.keys(LOGGED_KINDS), { optional: true }) kind?: LoggedKind;
  @IdField({ optional: true, description: 'One record.' }) entity_id?: string;
  @DayField({ optional: true }) start_date?: Day;
  @DayField({ optional: true }) end_date?: Day;
}

export class LogQuery extends IntersectionType(LogFilter, PageQuery) {}

export class LoggedChange {
  @Shown.text() label!: string;
  @Shown.text() before!: string;
  @Shown.text() after!: string;
}

export class LogLine extends HistoryLine {
  @Shown.enum(Object.keys(LOGGED_KINDS)) entity_type!: LoggedKind;
  @Shown.id() entity_id!: string;
  @Shown.text({ description: 'As it was then. Empty where the deed says it all.' })
  entity_name!: string;
  @Shown.object(Named, NULLABLE) project!: Named | null;
  @Shown.text({ description: 'The action in words, to be followed by `entity_name`.' })
  deed!: string;
  @Shown.list(LoggedChange) changes!: LoggedChange[];
  @Shown.boolean({ description: 'The reader may not see this record, so its values are left out.' })
  is_hidden!: boolean;
}
