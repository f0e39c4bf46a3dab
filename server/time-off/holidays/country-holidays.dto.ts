import type { Day } from '../../contract/dates';
import { NumberField, TextField } from '../../platform/http/fields/input-fields';
import { Shown } from '../../platform/http/fields/shown';

export class CountryHolidaysQuery {
  @TextField({ max: 2, description: 'An ISO 3166 code, such as `VN`.' }) country!: string;
  @NumberField({ min: 2000, max: 2199 }) year!: number;
}

export class Country {
  @Shown.text() code!: string;
  @Shown.text() name!: string;
}

export class CountryHoliday {
  @Shown.day() date!: Day;
  @Shown.text() name!: string;
}

export class CountryHolidays {
  @Shown.list(CountryHoliday) items!: CountryHoliday[];
  @Shown.list(Country) countries!: Country[];
}
