import type { Day } from '../contract/dates';
import { TASK_STATUSES, type TaskStatus } from '../contract/tasks';
import { Profile } from '../people/members/profile.dto';
import { StudioSettings } from '../people/settings/settings.dto';
import { Tribe } from '../people/tribes/tribes.dto';
import { ClosedWeek } from '../planning/closed-weeks/closed-weeks.dto';
import { Timer } from '../planning/timers/timers.dto';
import { DayField, IdField } from '../platform/http/fields/input-fields';
import { Output } from '../platform/http/fields/output-fields';
import { Heads } from '../platform/realtime/heads';
import type { LongList } from '../platform/utils/streamed-list';
import { CommentCount } from '../records/comments/comment-views.dto';
import { Notification } from '../records/notifications/notifications.dto';
import { Project } from '../work/projects/project-views.dto';
import { BlockedWork } from '../work/relations/relations.dto';
import { Tag } from '../work/tags/tags.dto';
import { TaskCard } from '../work/tasks/task-views.dto';
import { Pin } from '../work/views/views.dto';
import { Goal } from '../work/week-goals/week-goals.dto';

export class ProjectPageQuery {
  @IdField() project_id!: string;
}

export class BoardQuery extends ProjectPageQuery {
  @DayField({ optional: true, description: 'Any day of the week to show. By default, today.' })
  date?: Day;
}

class Counted {
  @Output.integer() total!: number;
}

class InboxStart extends Counted {
  @Output.list(Notification) data!: Notification[];
  @Output.integer() unread!: number;
}

class GoalsStart extends Counted {
  @Output.list(Goal) data!: LongList<Goal>;
}

class CommentCountsStart extends Counted {
  @Output.list(CommentCount) data!: CommentCount[];
}

export class LaneStart extends Counted {
  @Output.enum(TASK_STATUSES) status!: TaskStatus;
  @Output.list(TaskCard) data!: TaskCard[];
}

class PageData {
  @Output.object(Heads, { description: 'Read first, so the rest holds at least these versions.' })
  heads!: Heads;
}

export class ShellData extends PageData {
  @Output.object(Profile) me!: Profile;
  @Output.object(StudioSettings) settings!: StudioSettings;
  @Output.list(Tribe) tribes!: Tribe[];
  @Output.object(InboxStart) inbox!: InboxStart;
  @Output.list(Pin) pins!: Pin[];
  @Output.list(Timer) timers!: Timer[];
}

export class WeekData extends PageData {
  @Output.day() week_time_id!: Day;
  @Output.list(LaneStart) lanes!: LaneStart[];
  @Output.object(GoalsStart) goals!: GoalsStart;
  @Output.list(ClosedWeek) closed_weeks!: ClosedWeek[];
}

export class TabCounts {
  @Output.integer() open_bugs!: number;
  @Output.integer() open_blockers!: number;
  @Output.integer({ description: 'For a Client, those shared. For others, those submitted.' })
  waiting_deliverables!: number;
  @Output.integer() releases_to_confirm!: number;
}

export class BoardData extends WeekData {
  @Output.object(Project) project!: Project;
  @Output.object(TabCounts) tab_counts!: TabCounts;
  @Output.object(CommentCountsStart) comment_counts!: CommentCountsStart;
  @Output.object(BlockedWork) blocked!: BlockedWork;
  @Output.list(Tag) tags!: Tag[];
}
