import type { Day } from '../../contract/dates';
import { PROJECT_STATUSES, type ProjectStatus } from '../../contract/projects';
import {
  DayField,
  EnumField,
  EnumsField,
  IdField,
  WeekField,
} from '../../platform/http/fields/input-fields';
import { Output } from '../../platform/http/fields/output-fields';
import { PageQuery } from '../../platform/http/paging';
import { ProjectOption } from '../projects/project-views.dto';

const WORKSPACE_SCOPES = ['PERSONAL', 'LEAD', 'MANAGER'] as const;
export type WorkspaceScope = (typeof WORKSPACE_SCOPES)[number];

export class WorkspaceProject extends ProjectOption {
  @Output.integer() total_tasks!: number;
  @Output.integer() completed_tasks!: number;
  @Output.number() estimate_hour!: number;
  @Output.integer() open_bugs!: number;
}

export class WorkedProjectsQuery extends PageQuery {
  @IdField({ optional: true, description: 'Without it: the projects in which I may work.' })
  member_id?: string;
}

export class WorkspaceQuery extends PageQuery {
  @IdField({ optional: true, description: 'Me by default.' })
  member_id?: string;

  @EnumField(WORKSPACE_SCOPES, {
    optional: true,
    description:
      "PERSONAL counts the member's own work. LEAD and MANAGER count all work, where they lead or manage.",
  })
  member_type?: WorkspaceScope;

  @WeekField({ optional: true })
  week_time_id?: Day;

  @DayField({ optional: true, description: 'Counts the tasks of the weeks from this day.' })
  start_date?: Day;

  @DayField({ optional: true })
  end_date?: Day;

  @EnumsField(PROJECT_STATUSES)
  statuses?: ProjectStatus[];
}
