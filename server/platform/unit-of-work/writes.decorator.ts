import { Injectable, type PipeTransform } from '@nestjs/common';
import { Context, type RequestContext } from '../access/request-context';
import { UnitOfWork, type Transaction } from './unit-of-work';

/** `UnitOfWork.run`, for one request's actor and idempotency key. */
export type Write = <Answer>(write: (tx: Transaction) => Promise<Answer>) => Promise<Answer>;

@Injectable()
class WritePipe implements PipeTransform<RequestContext, Write> {
  constructor(private readonly unitOfWork: UnitOfWork) {}

  transform(context: RequestContext): Write {
    return (write) => this.unitOfWork.run(context, write);
  }
}

/** Gives a route its `Write`. No transaction opens until it is called, so input is checked first. */
export const Writes = (): ParameterDecorator => Context(WritePipe);
