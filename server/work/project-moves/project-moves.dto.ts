import { type Day } from '../../contract/dates';
import { WORK_KINDS, type WorkItemKind } from '../../contract/work-items';
import { Person } from '../../platform/access/person';
import { IdField } from '../../platform/http/fields/input-fields';
import { Output, NULLABLE } from '../../platform/http/fields/output-fields';

export class MoveTarget {
  @IdField({ description: 'The project to move to.' })
  project_id!: string;
}

export class ProjectMove extends MoveTarget {
  @IdField({
    optional: true,
    description:
      'A goal of that project. By default a planned task keeps its week unless that is over, under a goal of the same name.',
  })
  week_goal_id?: string;
}

export class MoveEffects {
  @Output.list(Person) losing_sight!: Person[];
  @Output.list(Person) gaining_sight!: Person[];
  @Output.list(Person) dropped_assignees!: Person[];
  @Output.boolean({ description: 'It gets other Clients, so its comments so far become internal.' })
  changes_clients!: boolean;
  @Output.day({ ...NULLABLE, description: 'The week that a planned task gets by default.' })
  week_time_id!: Day | null;
  @Output.text({
    ...NULLABLE,
    description: 'The goal that it joins by default, which is made if need be.',
  })
  goal_name!: string | null;
}

export class MovedRecord extends MoveEffects {
  @Output.id() id!: string;
  @Output.enum(WORK_KINDS) kind!: WorkItemKind;
  @Output.id() project_id!: string;
  @Output.text() prefix_code!: string;
}
