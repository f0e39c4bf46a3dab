import { Injectable, Logger } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import type { Actor } from '../access/actor';
import type { Idempotency, RequestContext } from '../access/request-context';
import { Clock } from '../clock/clock';
import { transact } from '../database/transaction';
import { type Broadcast, Broadcaster } from '../realtime/broadcaster';
import { assertDefined } from '../utils/collections';
import type { DomainEvent, Push } from './domain-event';
import { runOnce } from './idempotency';
import { type EmittedEvent, prepareOutboxInsert } from './outbox-insert';
import { PushCollector } from './pushes';
import { RelaySignal } from './relay-signal';

/** A write that nobody is signed in for: a sign-in, or a worker's job. */
export interface SystemTransaction {
  manager: EntityManager;
  now: Date;
  /** Records what happened, for its consumers and its streams. */
  emit(...events: DomainEvent[]): void;
  /** Tells open screens of a knock-on change, such as a new count, that is no event of its own. */
  push(...pushes: Push[]): void;
}

export interface Transaction extends SystemTransaction {
  actor: Actor;
}

interface Outcome<Answer> {
  answer: Answer;
  broadcast?: Broadcast;
  hasDeliveries: boolean;
}

/**
 * The one way to write: rows, events, deliveries and stream versions commit together, and only then
 * is anyone told. A write may be run again after a deadlock, so it must not call the network.
 */
@Injectable()
export class UnitOfWork {
  private readonly logger = new Logger(UnitOfWork.name);

  constructor(
    private readonly dataSource: DataSource,
    private readonly clock: Clock,
    private readonly broadcaster: Broadcaster,
    private readonly relaySignal: RelaySignal,
  ) {}

  run<Answer>(
    context: RequestContext,
    write: (tx: Transaction) => Promise<Answer>,
  ): Promise<Answer> {
    const { actor, idempotency } = context;
    return this.execute((tx) => write({ ...tx, actor }), actor, idempotency);
  }

  runAsSystem<Answer>(write: (tx: SystemTransaction) => Promise<Answer>): Promise<Answer> {
    return this.execute(write);
  }

  /** Runs a write and rolls it back, to see what it would do. Nobody is told. */
  dryRun<Answer>(
    { actor }: RequestContext,
    write: (tx: Transaction) => Promise<Answer>,
  ): Promise<Answer> {
    const ignore = (): void => undefined;
    return transact(this.dataSource, ({ manager }) =>
      write({ manager, actor, now: this.clock.now(), emit: ignore, push: ignore }),
    );
  }

  private async execute<Answer>(
    write: (tx: SystemTransaction) => Promise<Answer>,
    actor?: Actor,
    idempotency?: Idempotency,
  ): Promise<Answer> {
    const outcome = await transact(this.dataSource, async (transaction) => {
      const { manager } = transaction;
      const events: EmittedEvent[] = [];
      const collector = new PushCollector();
      const tx: SystemTransaction = {
        manager,
        now: this.clock.now(),
        push: (...pushes) => pushes.forEach((push) => collector.add(push)),
        emit: (...emitted) => {
          for (const { pushes, ...event } of emitted) {
            events.push(event);
            tx.push(...pushes);
          }
        },
      };
      const { answer, statements } = await runOnce(manager, idempotency, () => write(tx));
      const changes = collector.changesByStream();
      const outbox = await prepareOutboxInsert(manager, { actor, now: tx.now, events, changes });
      if (outbox) statements.push(outbox.statement);
      const results = await transaction.commitWith(statements);
      const broadcast = outbox?.broadcastOf(assertDefined(results.at(-1)));
      return { answer, broadcast, hasDeliveries: events.length > 0 };
    });
    this.afterCommit(outcome);
    return outcome.answer;
  }

  /** Never fails a committed write: `heads` and the relay's poll make up for what is lost here. */
  private afterCommit({ broadcast, hasDeliveries }: Outcome<unknown>): void {
    try {
      if (broadcast) this.broadcaster.send(broadcast);
      if (hasDeliveries) this.relaySignal.notify();
    } catch (error) {
      this.logger.error(error);
    }
  }
}
