import type { BlockerStatus } from '../../server/contract/blockers';
import type { DeliverableStatus } from '../../server/contract/deliverables';
import type { Priority } from '../../server/contract/priority';
import type { TaskLabel, TaskStatus } from '../../server/contract/tasks';
import type { GoalType } from '../../server/contract/week-goals';
import type { CreateBlocker } from '../../server/work/blockers/blockers.dto';
import type { CreateBug } from '../../server/work/bugs/bug-inputs.dto';
import type { CreateProject } from '../../server/work/projects/project-inputs.dto';
import type { Who } from './people';

/** `@` and a person's key mentions them. */
export interface SampleComment {
  by: Who;
  text: string;
  isInternal?: boolean;
  /** Replies to the comment before it. */
  isReply?: boolean;
  likedBy?: Who[];
  hasPicture?: boolean;
}

export interface SampleBug extends Pick<
  CreateBug,
  'title' | 'severity' | 'priority' | 'status' | 'expected_result' | 'estimate_hour'
> {
  by: Who;
  who?: Who;
  feature?: string;
  /** Days after this week's Monday. */
  due: number;
  description?: string;
  hasScreenshot?: boolean;
  comments?: SampleComment[];
}

export interface SampleBlocker extends Pick<CreateBlocker, 'name' | 'description' | 'priority'> {
  by: Who;
  status: BlockerStatus;
  due: number;
  goal?: string;
  steps: string[];
}

export interface SampleTask {
  name: string;
  status: TaskStatus;
  who?: Who[];
  /** Days after its week's Monday. */
  due?: number;
  hours?: number;
  priority?: Priority;
  label?: TaskLabel;
  description?: string;
  /** Makes it a deliverable task. A completed one hands in `value`, or a drawn picture. */
  deliverable?: { name: string; value?: string; review?: DeliverableStatus[] };
  comments?: SampleComment[];
  subtasks?: [name: string, hours: number, isDone: boolean][];
}

/** Some of a week's tasks, under a goal if the project has goals. */
export interface SamplePlan {
  /** 0 for this week, -1 for the last. */
  week: number;
  goal?: { name: string; type: GoalType; description?: string; milestone?: string };
  tasks: SampleTask[];
}

export interface SampleProject {
  fields: CreateProject;
  tribe: string;
  weeksOld: number;
  manager: Who;
  techLead?: Who;
  qc?: Who;
  /** With each one's project role. */
  members: Partial<Record<Who, string>>;
  freelancers?: Who[];
  clients?: string[];
  plans: SamplePlan[];
  /** With the week that each is due in. */
  milestones?: Record<string, number>;
  bugs?: SampleBug[];
  blockers?: SampleBlocker[];
  discussion?: SampleComment[];
  backlog: Omit<SampleTask, 'status'>[];
}
