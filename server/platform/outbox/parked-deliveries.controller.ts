import { Body, Controller, Get, Post, Query } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { isAdmin } from '../../contract/people';
import { Allow } from '../access/allow';
import { Context, type RequestContext } from '../access/request-context';
import { type Page, selectPage } from '../database/select-page';
import { sql } from '../database/sql';
import { Done } from '../http/common.dto';
import { PageQuery, windowOf } from '../http/paging';
import { done, type One, Returns, ReturnsList } from '../http/responses';
import { UnitOfWork } from '../unit-of-work/unit-of-work';
import { Deliveries } from './deliveries';
import { DeliveryChoice, ParkedDelivery } from './parked-deliveries.dto';

@Controller('v1/parked-deliveries')
export class ParkedDeliveriesController {
  constructor(
    private readonly dataSource: DataSource,
    private readonly unitOfWork: UnitOfWork,
    private readonly deliveries: Deliveries,
  ) {}

  @Get()
  @Allow(isAdmin)
  @ReturnsList(ParkedDelivery, 'Background work that kept failing, oldest first')
  list(@Query() paging: PageQuery): Promise<Page<ParkedDelivery>> {
    return selectPage(this.dataSource.manager, {
      columns: sql`d.parking_id AS id, d.consumer AS queue, e.type AS event, e.occurred_at,
        d.parked_at, d.last_error`,
      from: sql`deliveries d JOIN events e ON e.id = d.event_id`,
      where: sql`d.parked_at IS NOT NULL`,
      orderBy: sql`d.id`,
      window: windowOf(paging),
      present: (row: ParkedDelivery) => row,
    });
  }

  @Post('retry')
  @Allow(isAdmin)
  @Returns(Done, 'Give some or all of them a new round of tries')
  retry(@Context() context: RequestContext, @Body() { ids }: DeliveryChoice): Promise<One<Done>> {
    return done(this.unitOfWork.run(context, (work) => this.deliveries.retryParked(work, ids)));
  }
}
