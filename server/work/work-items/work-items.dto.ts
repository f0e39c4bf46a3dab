import { OmitType, PickType } from '@nestjs/swagger';
import { BUG_SEVERITIES, type BugSeverity } from '../../contract/bugs';
import { type Day } from '../../contract/dates';
import { LIMITS } from '../../contract/limits';
import { PRIORITIES, type Priority } from '../../contract/priority';
import { PROJECT_STATUSES, type ProjectStatus } from '../../contract/projects';
import { TASK_STATUSES, type TaskStatus } from '../../contract/tasks';
import {
  WORK_GROUPINGS,
  WORK_KINDS,
  type WorkItemKind,
  type WorkGrouping,
} from '../../contract/work-items';
import { Person } from '../../platform/access/person';
import { RecordView, Named } from '../../platform/http/common.dto';
import { EditOf, Undoable } from '../../platform/http/edit-of';
import {
  EnumsField,
  IdsField,
  BooleanField,
  WeekField,
  TextField,
  EnumField,
  ObjectsField,
} from '../../platform/http/fields/input-fields';
import { Output, NULLABLE, LIST } from '../../platform/http/fields/output-fields';
import { RecordIdField } from '../../platform/http/record-codes';
import { WorkFilterQuery } from '../filters/work-filter.dto';
import { ProjectLink } from '../projects/project-views.dto';
import { RelatedRecord } from '../relations/relations.dto';
import { TagLink } from '../tags/tags.dto';
import { CreateTask } from '../tasks/task-inputs.dto';

export class WorkItemsQuery extends WorkFilterQuery {
  @EnumsField(WORK_KINDS)
  kinds?: WorkItemKind[];

  @IdsField()
  project_ids?: string[];

  @EnumsField(PROJECT_STATUSES)
  project_statuses?: ProjectStatus[];

  @BooleanField({ description: 'In the projects that I lead. Admins and execs lead all.' })
  is_led?: boolean;

  @EnumsField(TASK_STATUSES, { description: 'A resolved bug counts as COMPLETED.' })
  statuses?: TaskStatus[];

  @BooleanField({ description: 'Neither completed, resolved nor cancelled.' })
  is_open?: boolean;

  @EnumsField(PRIORITIES)
  priorities?: Priority[];

  @EnumsField(BUG_SEVERITIES, { description: 'Only bugs have one.' })
  severities?: BugSeverity[];

  @IdsField()
  member_ids?: string[];

  @BooleanField({ description: 'Assigned to me, whoever reads a shared view.' })
  is_mine?: boolean;

  @WeekField({ optional: true, description: "A task's week, or that of a bug's deadline." })
  week_time_id?: Day;

  @TextField({ max: LIMITS.name, optional: true, description: "Part of its goal's name." })
  goal?: string;

  @TextField({ max: LIMITS.name, optional: true, description: 'Part of a name or a code.' })
  name?: string;

  @EnumField(WORK_GROUPINGS, {
    optional: true,
    description: 'Sorts by this first. Work goes under its first assignee.',
  })
  group_by?: WorkGrouping;
}

/** Which work a list holds, and in which order. */
export class WorkListing extends OmitType(WorkItemsQuery, [
  'offset',
  'limit',
  'page',
  'pageSize',
]) {}

class WorkItemEdit extends EditOf(
  PickType(CreateTask, [
    'status',
    'priority',
    'deadline',
    'member_ids',
    'tag_ids',
    'estimate_hour',
    'week_time_id',
    'week_goal_id',
  ]),
) {
  @RecordIdField()
  id!: string;
}

export class UpdateWorkItems extends Undoable {
  @ObjectsField(WorkItemEdit, { min: 1 })
  items!: WorkItemEdit[];
}

class Absence {
  @Output.object(Person) member!: Person;
  @Output.number({
    description: 'Approved days off, from the week in which the work was first due until today.',
  })
  days!: number;
  @Output.boolean() is_away_today!: boolean;
  @Output.boolean({ description: 'They are deactivated.' }) has_left!: boolean;
}

/** A task or a bug. */
export class WorkItem extends RecordView {
  @Output.enum(WORK_KINDS) kind!: WorkItemKind;
  @Output.id() project_id!: string;
  @Output.object(ProjectLink) project!: ProjectLink;
  @Output.text() prefix_code!: string;
  @Output.text() name!: string;
  @Output.enum(TASK_STATUSES, { description: 'A resolved bug is COMPLETED here.' })
  status!: TaskStatus;
  @Output.enum(PRIORITIES) priority!: Priority;
  @Output.enum(BUG_SEVERITIES, NULLABLE) severity!: BugSeverity | null;
  @Output.ids() member_ids!: string[];
  @Output.list(Person) assignees!: Person[];
  @Output.ids() tag_ids!: string[];
  @Output.list(TagLink) tags!: TagLink[];
  @Output.day(NULLABLE) week_time_id!: Day | null;
  @Output.id(NULLABLE) week_goal_id!: string | null;
  @Output.object(Named, NULLABLE) week_goal!: Named | null;
  @Output.day(NULLABLE) deadline!: Day | null;
  @Output.number(NULLABLE) estimate_hour!: number | null;
  @Output.boolean() can_edit!: boolean;
  @Output.integer({ description: 'Calendar days since its due date, if it is open and planned.' })
  days_late!: number;
  @Output.integer() times_carried!: number;
  @Output.list(RelatedRecord) blocked_by!: RelatedRecord[];
  @Output.boolean({ description: 'Something blocks it, whether or not I can see that.' })
  is_blocked!: boolean;
  @Output.list(Named) goal_blockers!: Named[];
  @Output.object(Absence, { ...LIST, description: 'Of late work, and for staff only.' })
  absences!: Absence[];
}
