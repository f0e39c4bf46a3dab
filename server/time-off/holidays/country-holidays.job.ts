import { type Day, shiftDay, yearOf } from '../../contract/dates';
import type { Language } from '../../contract/locale';
import { defineMessages } from '../../contract/messages';
import { invalid } from '../../platform/errors/api-error';
import { FileJob } from '../../platform/file-jobs/file-job';
import type { CountryHoliday, CountryHolidays, CountryHolidaysQuery } from './country-holidays.dto';

const ERRORS = defineMessages('holiday', {
  unknownCountry: 'Country must be the code of one that has a list, such as VN',
});

const DAY_MS = 24 * 60 * 60 * 1000;

async function list({
  country,
  year,
  language,
}: CountryHolidaysQuery & { language: Language }): Promise<CountryHolidays> {
  // Imported here, so that only the child process holds its data. Its CommonJS build fails on lunar dates.
  const { default: Holidays } = await import('date-holidays');
  // The library has most countries' names only in English and in their own language.
  const regions =
    language === 'en' ? undefined : new Intl.DisplayNames(language, { type: 'region' });
  const countries = Object.entries(new Holidays().getCountries('en'))
    .map(([code, name]) => ({ code, name: regions?.of(code) ?? name }))
    .sort((a, b) => a.name.localeCompare(b.name, language));
  const code = country.toUpperCase();
  if (!countries.some((each) => each.code === code))
    throw invalid('country', ERRORS.unknownCountry);

  const calendar = new Holidays(code, {
    types: ['public'],
    timezone: 'UTC',
    languages: [language, 'en'],
  });
  const days = new Map<Day, CountryHoliday>();
  // One that starts in December may run into the new year.
  for (const holiday of [year - 1, year].flatMap((each) => calendar.getHolidays(each, language))) {
    // An afternoon off rounds to no days. One that starts on the eve is dated by its first full day.
    const length = Math.round((+holiday.end - +holiday.start) / DAY_MS - 0.01);
    for (let index = 0; index < length; index++) {
      const date = shiftDay(holiday.date.slice(0, 10), index);
      if (yearOf(date) === year && !days.has(date)) days.set(date, { date, name: holiday.name });
    }
  }
  return { countries, items: [...days.values()].sort((a, b) => a.date.localeCompare(b.date)) };
}

/** The lists take tens of megabytes, and lunar dates take long to work out. */
export const LIST_COUNTRY_HOLIDAYS = new FileJob(__filename, list);
