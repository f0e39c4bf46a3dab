import { Controller, Get, Query } from '@nestjs/common';
import { decidesTime } from '../../contract/people';
import { Allow } from '../../platform/access/allow';
import { Context, type RequestContext } from '../../platform/access/request-context';
import { FileJobs } from '../../platform/file-jobs/file-jobs';
import { type One, one, Returns } from '../../platform/http/responses';
import { CountryHolidays, CountryHolidaysQuery } from './country-holidays.dto';
import { LIST_COUNTRY_HOLIDAYS } from './country-holidays.job';

@Controller('v1/holidays/of-country')
export class CountryHolidaysController {
  constructor(private readonly fileJobs: FileJobs) {}

  @Get()
  @Allow(decidesTime)
  @Returns(
    CountryHolidays,
    "A country's public holidays, a day each, and the countries that have a list. From date-holidays, CC BY-SA 4.0",
  )
  list(
    @Context() context: RequestContext,
    @Query() query: CountryHolidaysQuery,
  ): Promise<One<CountryHolidays>> {
    const { language } = context.actor.locale;
    return one(this.fileJobs.run(context, LIST_COUNTRY_HOLIDAYS, { ...query, language }));
  }
}
