import { Body, Controller, Get, Post, Query } from '@nestjs/common';
import { decidesTime, worksHere } from '../../contract/people';
import { ChangePreview } from '../../people/dated-changes/change-preview.dto';
import { DatedChanges } from '../../people/dated-changes/dated-changes';
import { Allow } from '../../platform/access/allow';
import { Context, type RequestContext } from '../../platform/access/request-context';
import type { Page } from '../../platform/database/select-page';
import { all, type One, one, Returns, ReturnsList } from '../../platform/http/responses';
import { WriteRoutes } from '../../platform/routes/record-routes';
import { type Write, Writes } from '../../platform/unit-of-work/writes.decorator';
import {
  CreateHoliday,
  CreateHolidays,
  Holiday,
  HolidayChange,
  HolidaysQuery,
  UpdateHoliday,
} from './holidays.dto';
import { HolidaysService } from './holidays.service';

@Controller('v1/holidays')
export class HolidaysController extends WriteRoutes({
  allow: decidesTime,
  view: Holiday,
  service: HolidaysService,
  create: {
    body: CreateHoliday,
    summary: 'Add a holiday; leave, WFH and time off on that date are cancelled',
  },
  update: { body: UpdateHoliday, summary: 'Change the fields sent' },
  remove: { summary: 'Delete a holiday' },
}) {
  constructor(private readonly datedChanges: DatedChanges) {
    super();
  }

  @Get()
  @Allow(worksHere)
  @ReturnsList(Holiday, 'Holidays, by date')
  list(@Query() filter: HolidaysQuery): Promise<Page<Holiday>> {
    return this.service.list(filter);
  }

  @Post('bulk-create')
  @Allow(decidesTime)
  @ReturnsList(Holiday, 'Add several, all or none')
  createMany(@Writes() write: Write, @Body() { items }: CreateHolidays): Promise<Page<Holiday>> {
    return all(write((tx) => this.service.createMany(tx, items)));
  }

  @Post('preview')
  @Allow(decidesTime)
  @Returns(ChangePreview, 'What adding, moving or deleting holidays would cancel and move')
  async preview(
    @Context() context: RequestContext,
    @Body() { removed_id, items = [] }: HolidayChange,
  ): Promise<One<ChangePreview>> {
    const removed = removed_id ? [await this.service.get(removed_id)] : [];
    const [from] = [...removed, ...items].map(({ date }) => date).sort();
    return one(
      this.datedChanges.preview(context, { from }, async (tx) => {
        if (removed_id) await this.service.remove(tx, removed_id);
        await this.service.createMany(tx, items);
      }),
    );
  }
}
