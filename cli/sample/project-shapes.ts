import type { Priority } from '../../server/contract/priority';
import type { TaskLabel, TaskStatus } from '../../server/contract/tasks';
import type { GoalType } from '../../server/contract/week-goals';
import type { CreateProject } from '../../server/work/projects/project-inputs.dto';
import type { Who } from './people';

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
  subtasks?: [name: string, hours: number, isDone: boolean][];
}

/** Some of a week's tasks, under a goal if the project has goals. */
export interface SamplePlan {
  /** 0 for this week, -1 for the last. */
  week: number;
  goal?: { name: string; type: GoalType; description?: string };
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
  backlog: Omit<SampleTask, 'status'>[];
}
