import { Body, Controller, Delete, Get, Param, Post, Put, Query } from '@nestjs/common';
import { decidesTime, worksHere } from '../../contract/people';
import { ChangePreview } from '../../people/dated-changes/change-preview.dto';
import { DatedChanges } from '../../people/dated-changes/dated-changes';
import { Allow } from '../../platform/access/allow';
import { Context, type RequestContext } from '../../platform/access/request-context';
import type { Page } from '../../platform/database/select-page';
import { Done, IdParam } from '../../platform/http/common.dto';
import { all, done, type One, one, Returns, ReturnsList } from '../../platform/http/responses';
import { UnitOfWork } from '../../platform/unit-of-work/unit-of-work';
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
export class HolidaysController {
  constructor(
    private readonly unitOfWork: UnitOfWork,
    private readonly holidays: HolidaysService,
    private readonly datedChanges: DatedChanges,
  ) {}

  @Get()
  @Allow(worksHere)
  @ReturnsList(Holiday, 'Holidays, by date')
  list(@Query() filter: HolidaysQuery): Promise<Page<Holiday>> {
    return this.holidays.list(filter);
  }

  @Post()
  @Allow(decidesTime)
  @Returns(Holiday, 'Add a holiday; leave, WFH and time off on that date are cancelled')
  create(@Context() context: RequestContext, @Body() input: CreateHoliday): Promise<One<Holiday>> {
    return one(this.unitOfWork.run(context, (work) => this.holidays.create(work, input)));
  }

  @Post('bulk-create')
  @Allow(decidesTime)
  @ReturnsList(Holiday, 'Add several, all or none')
  createMany(
    @Context() context: RequestContext,
    @Body() { items }: CreateHolidays,
  ): Promise<Page<Holiday>> {
    return all(this.unitOfWork.run(context, (work) => this.holidays.createMany(work, items)));
  }

  @Post('preview')
  @Allow(decidesTime)
  @Returns(ChangePreview, 'What adding, moving or deleting holidays would cancel and move')
  async preview(
    @Context() context: RequestContext,
    @Body() { removed_id, items = [] }: HolidayChange,
  ): Promise<One<ChangePreview>> {
    const removed = removed_id ? [await this.holidays.get(removed_id)] : [];
    const [from] = [...removed, ...items].map(({ date }) => date).sort();
    return one(
      this.datedChanges.preview(context, { from }, async (work) => {
        if (removed_id) await this.holidays.remove(work, removed_id);
        await this.holidays.createMany(work, items);
      }),
    );
  }

  @Put(':id')
  @Allow(decidesTime)
  @Returns(Holiday, 'Change the fields sent')
  update(
    @Context() context: RequestContext,
    @Param() { id }: IdParam,
    @Body() input: UpdateHoliday,
  ): Promise<One<Holiday>> {
    return one(this.unitOfWork.run(context, (work) => this.holidays.update(work, id, input)));
  }

  @Delete(':id')
  @Allow(decidesTime)
  @Returns(Done, 'Delete a holiday')
  remove(@Context() context: RequestContext, @Param() { id }: IdParam): Promise<One<Done>> {
    return done(this.unitOfWork.run(context, (work) => this.holidays.remove(work, id)));
  }
}
