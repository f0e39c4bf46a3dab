import type { Day } from '../../contract/dates';
import { LIMITS } from '../../contract/limits';
import {
  PROJECT_STATUSES,
  PROJECT_TYPES,
  type ProjectStatus,
  type ProjectType,
} from '../../contract/projects';
import { Named } from '../../platform/http/common.dto';
import { EnumsField, TextField } from '../../platform/http/fields/input-fields';
import { NULLABLE, Output } from '../../platform/http/fields/output-fields';
import { ProjectLink } from '../../work/projects/project-views.dto';
import { WeekRangeQuery } from '../weeks/weeks.dto';

export class TimelineQuery extends WeekRangeQuery {
  @TextField({ max: LIMITS.name, optional: true }) name?: string;
  @EnumsField(PROJECT_STATUSES) statuses?: ProjectStatus[];
  @EnumsField(PROJECT_TYPES) types?: ProjectType[];
}

class TimelineMark extends Named {
  @Output.enum(['milestone', 'release']) kind!: 'milestone' | 'release';
  @Output.day() date!: Day;
  @Output.boolean({ description: 'Its goals are all completed, or the release is confirmed.' })
  is_done!: boolean;
}

export class TimelineProject extends ProjectLink {
  @Output.enum(PROJECT_STATUSES) status!: ProjectStatus;
  @Output.day() start_date!: Day;
  @Output.day({ ...NULLABLE, description: 'Null without a duration.' }) end_date!: Day | null;
  @Output.list(TimelineMark) marks!: TimelineMark[];
}
