import type { EntityManager } from 'typeorm';
import type { Actor } from '../access/actor';
import type { DomainEvent, Push } from './domain-event';
import { PushCollector } from './pushes';

export interface EmittedEvent extends Omit<DomainEvent, 'pushes'> {
  /** Which of the commit's writes emitted it. */
  write: number;
}

/** What one write may use and do. */
export interface OpenWrite {
  manager: EntityManager;
  now: Date;
  /** Records what happened, for its consumers and its streams. */
  emit: (...events: DomainEvent[]) => void;
  /** Tells open screens of a knock-on change, such as a new count, that is no event of its own. */
  push: (...pushes: Push[]) => void;
}

/** Gathers the events and pushes of the writes that share a commit. Most commits have one. */
export class Outbox {
  readonly events: EmittedEvent[] = [];
  readonly pushes = new PushCollector();
  private writeCount = 0;

  constructor(
    readonly manager: EntityManager,
    readonly now: Date,
  ) {}

  open(actor?: Actor): OpenWrite {
    const write = this.writeCount++;
    const push = (...pushes: Push[]): void => pushes.forEach((each) => this.pushes.add(each));
    const emit = (...emitted: DomainEvent[]): void => {
      for (const { pushes, ...event } of emitted) {
        this.events.push({ ...event, actor: event.actor ?? actor, write });
        push(...pushes);
      }
    };
    return { manager: this.manager, now: this.now, emit, push };
  }
}
