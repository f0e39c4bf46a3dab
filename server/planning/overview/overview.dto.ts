import { type Day } from '../../contract/dates';
import { Person } from '../../platform/access/person';
import { Output } from '../../platform/http/fields/output-fields';
import { ProjectLink } from '../../work/projects/project-views.dto';
import { Load } from '../allocations/allocations.dto';

export const WAITING_KINDS = ['DELIVERABLES', 'CLIENT_BUGS', 'BLOCKERS', 'OPEN_WEEK'] as const;

class Waiting {
  @Output.enum(WAITING_KINDS, {
    description:
      "Deliverables to share, Clients' bugs in the backlog, open blockers, or last week's unfinished tasks to carry over.",
  })
  kind!: (typeof WAITING_KINDS)[number];
  @Output.object(ProjectLink) project!: ProjectLink;
  @Output.integer() total!: number;
}

class MissedWeek {
  @Output.day() week_time_id!: Day;
  @Output.integer({ description: 'Assigned tasks and bugs that were due in it.' }) due!: number;
  @Output.integer({ description: 'Those of them that were not done in time.' }) missed!: number;
}

class Runway {
  @Output.object(ProjectLink) project!: ProjectLink;
  @Output.number() runway_weeks!: number;
}

class Overload {
  @Output.object(Person) member!: Person;
  @Output.list(Load) loads!: Load[];
}

export class Overview {
  @Output.integer({ description: 'The running projects that I lead. Admins and execs lead all.' })
  total_projects!: number;
  @Output.list(Waiting) waiting!: Waiting[];
  @Output.list(MissedWeek) missed_weeks!: MissedWeek[];
  @Output.list(Runway) short_runways!: Runway[];
  @Output.list(Overload) overloaded!: Overload[];
}
