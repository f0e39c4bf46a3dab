import { Body, Controller, Get, Post, Query } from '@nestjs/common';
import { isAdmin } from '../../contract/people';
import { Allow } from '../access/allow';
import type { Page } from '../database/select-page';
import { Done } from '../http/common.dto';
import { PageQuery, windowOf } from '../http/paging';
import { done, type One, Returns, ReturnsList } from '../http/responses';
import { type Write, Writes } from '../unit-of-work/writes.decorator';
import { Deliveries } from './deliveries';
import { DeliveryChoice, ParkedDelivery } from './parked-deliveries.dto';

@Controller('v1/parked-deliveries')
export class ParkedDeliveriesController {
  constructor(private readonly deliveries: Deliveries) {}

  @Get()
  @Allow(isAdmin)
  @ReturnsList(ParkedDelivery, 'Background work that kept failing, oldest first')
  list(@Query() paging: PageQuery): Promise<Page<ParkedDelivery>> {
    return this.deliveries.listParked(windowOf(paging));
  }

  @Post('retry')
  @Allow(isAdmin)
  @Returns(Done, 'Give some or all of them a new round of tries')
  retry(@Writes() write: Write, @Body() { ids }: DeliveryChoice): Promise<One<Done>> {
    return done(write((tx) => this.deliveries.retryParked(tx, ids)));
  }
}
