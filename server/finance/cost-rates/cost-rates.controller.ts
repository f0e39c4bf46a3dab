import { Controller, Get, Query } from '@nestjs/common';
import { seesCosts } from '../../contract/people';
import { Allow } from '../../platform/access/allow';
import type { Page } from '../../platform/database/select-page';
import { type One, one, Returns, ReturnsList } from '../../platform/http/responses';
import { RecordRoutes } from '../../platform/routes/record-routes';
import {
  CostPreview,
  CostPreviewQuery,
  CostRate,
  CostRatesQuery,
  CreateCostRate,
  MemberRates,
  MemberRatesQuery,
  UpdateCostRate,
} from './cost-rates.dto';
import { CostRatesReader } from './cost-rates.reader';
import { CostRatesService } from './cost-rates.service';

@Controller('v1/cost-rates')
export class CostRatesController extends RecordRoutes({
  allow: seesCosts,
  view: CostRate,
  reader: CostRatesReader,
  service: CostRatesService,
  list: { query: CostRatesQuery, summary: "What an hour of each member's work costs, by date" },
  get: { summary: 'One cost rate' },
  create: {
    body: CreateCostRate,
    summary: "Set a member's rate from a date. One of the same date is replaced",
  },
  update: { body: UpdateCostRate, summary: 'Correct a rate, or its date' },
  remove: { summary: 'Delete a rate' },
}) {
  @Get('by-member')
  @Allow(seesCosts)
  @ReturnsList(MemberRates, 'Each member with their rates, and the hours that have none')
  byMember(@Query() filter: MemberRatesQuery): Promise<Page<MemberRates>> {
    return this.reader.byMember(filter);
  }

  @Get('preview')
  @Allow(seesCosts)
  @Returns(CostPreview, 'What a rate would make of the cost of approved hours')
  preview(@Query() change: CostPreviewQuery): Promise<One<CostPreview>> {
    return one(this.reader.preview(change));
  }
}
