import type { Day, Week as WeekShape } from '../../contract/dates';
import { DayField, WeekField } from '../../platform/http/fields/input-fields';
import { Output } from '../../platform/http/fields/output-fields';
import { PageQuery } from '../../platform/http/paging';

export class Week implements WeekShape {
  @Output.day() id!: Day;
  @Output.text() label!: string;
  @Output.day() start_date!: Day;
  @Output.day() end_date!: Day;
}

export class WeeksQuery extends PageQuery {
  @DayField({ optional: true, description: 'Five weeks before today by default.' })
  start_date?: Day;

  @DayField({ optional: true, description: 'Ten weeks after the start by default.' })
  end_date?: Day;
}

export class WeekOfDayQuery {
  @DayField({ optional: true, description: "The studio's today by default." })
  date?: Day;
}

export class WeekParam {
  @WeekField()
  id!: Day;
}
