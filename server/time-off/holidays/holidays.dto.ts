import type { Day } from '../../contract/dates';
import { LIMITS } from '../../contract/limits';
import { RecordView } from '../../platform/http/common.dto';
import { EditOf } from '../../platform/http/edit-of';
import {
  DayField,
  IdField,
  ObjectsField,
  TextField,
} from '../../platform/http/fields/input-fields';
import { Output } from '../../platform/http/fields/output-fields';
import { PageQuery } from '../../platform/http/paging';

export class Holiday extends RecordView {
  @Output.day() date!: Day;
  @Output.text() name!: string;
}

export class CreateHoliday {
  @DayField()
  date!: Day;

  @TextField({ max: LIMITS.name })
  name!: string;
}

export class CreateHolidays {
  @ObjectsField(CreateHoliday, { min: 1 })
  items!: CreateHoliday[];
}

export class HolidayChange {
  @IdField({
    optional: true,
    description: 'A holiday to delete, or to move to the date in `items`.',
  })
  removed_id?: string;

  @ObjectsField(CreateHoliday, { optional: true, description: 'Holidays to add.' })
  items?: CreateHoliday[];
}

export class UpdateHoliday extends EditOf(CreateHoliday) {}

export class HolidaysQuery extends PageQuery {
  @DayField({ optional: true })
  start_date?: Day;

  @DayField({ optional: true })
  end_date?: Day;
}
