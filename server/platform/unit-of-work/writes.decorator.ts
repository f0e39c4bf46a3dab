import { Injectable, type PipeTransform } from '@nestjs/common';
import { Context, type RequestContext } from '../access/request-context';
import { type GroupWrite, oneByOne, ProjectWrites } from './project-writes';
import type { Transaction } from './unit-of-work';

/** Runs a write for one request's actor and idempotency key. */
export interface Write {
  <Answer>(write: (tx: Transaction) => Promise<Answer>): Promise<Answer>;
  /** Requests that wait in a project's queue with the same `write` share one call of it, and one commit. */
  grouped: <Input, Answer>(write: GroupWrite<Input, Answer>, input: Input) => Promise<Answer>;
}

@Injectable()
class WritePipe implements PipeTransform<RequestContext, Write> {
  constructor(private readonly writes: ProjectWrites) {}

  transform(context: RequestContext): Write {
    const grouped: Write['grouped'] = (write, input) => this.writes.run(context, write, input);
    const alone = <Answer>(write: (tx: Transaction) => Promise<Answer>): Promise<Answer> =>
      grouped(oneByOne(write), undefined);
    return Object.assign(alone, { grouped });
  }
}

/** Gives a route its `Write`. No transaction opens until it is called, so input is checked first. */
export const Writes = (): ParameterDecorator => Context(WritePipe);
