import { Controller, Get, Query } from '@nestjs/common';
import { isStaff } from '../../contract/people';
import type { Actor } from '../../platform/access/actor';
import { Allow } from '../../platform/access/allow';
import { CurrentActor } from '../../platform/access/request-context';
import type { Page } from '../../platform/database/select-page';
import { ReturnsList } from '../../platform/http/responses';
import { KpiFiguresQuery, KpiReview } from './kpi-figures.dto';
import { KpisReader } from './kpis.reader';

@Controller('v1/kpi-reviews')
export class KpiReviewsController {
  constructor(private readonly reader: KpisReader) {}

  @Get()
  @Allow(isStaff)
  @ReturnsList(KpiReview, "Each assignee's figures as they stood when a period ended, latest first")
  list(@CurrentActor() actor: Actor, @Query() filter: KpiFiguresQuery): Promise<Page<KpiReview>> {
    return this.reader.reviews(actor, filter);
  }
}
