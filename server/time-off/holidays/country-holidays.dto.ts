import type { Day } from '../../contract/dates';
import { NumberField, TextField } from '../../platform/http/fields/input-fields';
import { Output } from '../../platform/http/fields/output-fields';

export class CountryHolidaysQuery {
  @TextField({ max: 2, description: 'An ISO 3166 code, such as `VN`.' }) country!: string;
  @NumberField({ min: 2000, max: 2199 }) year!: number;
}

export class Country {
  @Output.text() code!: string;
  @Output.text() name!: string;
}

export class CountryHoliday {
  @Output.day() date!: Day;
  @Output.text() name!: string;
}

export class CountryHolidays {
  @Output.list(CountryHoliday) items!: CountryHoliday[];
  @Output.list(Country) countries!: Country[];
}
