import { Controller, Get, Query, type StreamableFile } from '@nestjs/common';
import { decidesPayments, worksHere } from '../../contract/people';
import { Allow } from '../../platform/access/allow';
import { Context, type RequestContext } from '../../platform/access/request-context';
import { type One, one, Returns } from '../../platform/http/responses';
import { RecordRoutes } from '../../platform/routes/record-routes';
import { Exporter, ReturnsSpreadsheet } from '../../platform/spreadsheets/exporter';
import {
  CreatePaymentRequest,
  PaymentExportQuery,
  PaymentRequest,
  PaymentRequestsQuery,
  PaymentTotals,
  PaymentTotalsQuery,
  UpdatePaymentRequest,
} from './payments.dto';
import { PaymentsReader } from './payments.reader';
import { PaymentsService } from './payments.service';

@Controller('v1/payment-requests')
export class PaymentsController extends RecordRoutes({
  allow: worksHere,
  view: PaymentRequest,
  reader: PaymentsReader,
  service: PaymentsService,
  list: {
    query: PaymentRequestsQuery,
    summary: "Payment requests, latest first: mine, or for deciders everyone's",
  },
  get: { summary: 'One payment request' },
  create: { body: CreatePaymentRequest, summary: 'Ask for expenses to be paid' },
  update: {
    body: UpdatePaymentRequest,
    summary: "Change mine; or decide someone else's, take that back, or mark it as paid",
  },
  remove: { summary: 'Delete mine while it is in progress' },
}) {
  constructor(private readonly exporter: Exporter) {
    super();
  }

  @Get('export')
  @Allow(decidesPayments)
  @ReturnsSpreadsheet('What is approved and not yet paid, or was paid in a month, as .xlsx')
  async export(
    @Context() context: RequestContext,
    @Query() filter: PaymentExportQuery,
  ): Promise<StreamableFile> {
    const { name, columns, rows } = await this.reader.sheet(filter);
    return this.exporter.export(context, name, columns, rows);
  }

  @Get('totals')
  @Allow(decidesPayments)
  @Returns(PaymentTotals, 'The two totals of what is to be paid, or was paid in a month')
  totals(@Query() filter: PaymentTotalsQuery): Promise<One<PaymentTotals>> {
    return one(this.reader.totals(filter));
  }
}
