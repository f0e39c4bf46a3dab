import { Controller, Get, Query, StreamableFile } from '@nestjs/common';
import { FEED_PATH } from '../../contract/calendar-feeds';
import { LinkToken } from '../../people/auth/auth.dto';
import { Public } from '../../platform/access/allow';
import { ReturnsFile } from '../../platform/http/responses';
import { CalendarFeedsReader } from './calendar-feeds.reader';

@Controller()
export class CalendarController {
  constructor(private readonly reader: CalendarFeedsReader) {}

  @Get(FEED_PATH)
  @Public()
  @ReturnsFile('text/calendar', 'A calendar feed, by its secret address')
  async read(@Query() { token }: LinkToken): Promise<StreamableFile> {
    const text = await this.reader.calendar(token);
    return new StreamableFile(Buffer.from(text), { type: 'text/calendar; charset=utf-8' });
  }
}
