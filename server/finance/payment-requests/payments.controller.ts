import {
  Body,
  Controller,
  Delete,
  Get,
  Param,
  Post,
  Put,
  Query,
  type StreamableFile,
} from '@nestjs/common';
import { decidesPayments, worksHere } from '../../contract/people';
import type { Actor } from '../../platform/access/actor';
import { Allow } from '../../platform/access/allow';
import { Context, CurrentActor, type RequestContext } from '../../platform/access/request-context';
import type { Page } from '../../platform/database/select-page';
import { Done, IdParam } from '../../platform/http/common.dto';
import { done, type One, one, Returns, ReturnsList } from '../../platform/http/responses';
import { Exporter, ReturnsSpreadsheet } from '../../platform/spreadsheets/exporter';
import { UnitOfWork } from '../../platform/unit-of-work/unit-of-work';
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
export class PaymentsController {
  constructor(
    private readonly unitOfWork: UnitOfWork,
    private readonly reader: PaymentsReader,
    private readonly payments: PaymentsService,
    private readonly exporter: Exporter,
  ) {}

  @Get()
  @Allow(worksHere)
  @ReturnsList(PaymentRequest, "Payment requests, latest first: mine, or for deciders everyone's")
  list(
    @CurrentActor() actor: Actor,
    @Query() filter: PaymentRequestsQuery,
  ): Promise<Page<PaymentRequest>> {
    return this.reader.list(actor, filter);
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

  @Get(':id')
  @Allow(worksHere)
  @Returns(PaymentRequest, 'One payment request')
  get(@CurrentActor() actor: Actor, @Param() { id }: IdParam): Promise<One<PaymentRequest>> {
    return one(this.reader.get(actor, id));
  }

  @Post()
  @Allow(worksHere)
  @Returns(PaymentRequest, 'Ask for expenses to be paid')
  create(
    @Context() context: RequestContext,
    @Body() input: CreatePaymentRequest,
  ): Promise<One<PaymentRequest>> {
    return one(this.unitOfWork.run(context, (work) => this.payments.create(work, input)));
  }

  @Put(':id')
  @Allow(worksHere)
  @Returns(
    PaymentRequest,
    "Change mine; or decide someone else's, take that back, or mark it as paid",
  )
  update(
    @Context() context: RequestContext,
    @Param() { id }: IdParam,
    @Body() input: UpdatePaymentRequest,
  ): Promise<One<PaymentRequest>> {
    return one(this.unitOfWork.run(context, (work) => this.payments.update(work, id, input)));
  }

  @Delete(':id')
  @Allow(worksHere)
  @Returns(Done, 'Delete mine while it is in progress')
  remove(@Context() context: RequestContext, @Param() { id }: IdParam): Promise<One<Done>> {
    return done(this.unitOfWork.run(context, (work) => this.payments.remove(work, id)));
  }
}
