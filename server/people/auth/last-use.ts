import { Injectable, Logger } from '@nestjs/common';
import { subMinutes } from 'date-fns/subMinutes';
import { Clock } from '../../platform/clock/clock';
import { sql } from '../../platform/database/sql';
import { type EntityClass, tableOf } from '../../platform/database/tables';
import { update } from '../../platform/database/writes';
import { accountRefresh } from '../../platform/unit-of-work/pushes';
import { UnitOfWork } from '../../platform/unit-of-work/unit-of-work';

/** So that most requests write nothing. */
const NOTED_EVERY_MINUTES = 5;

interface Use {
  entity: EntityClass<{ id: string; last_used_at: Date | null }>;
  id: string;
  memberId: string;
  lastUsedAt: Date | null;
}

/** Keeps the `last_used_at` of sessions, API tokens and calendar feeds. */
@Injectable()
export class LastUse {
  private readonly logger = new Logger(LastUse.name);
  private readonly noting = new Map<string, Promise<void>>();

  constructor(
    private readonly unitOfWork: UnitOfWork,
    private readonly clock: Clock,
  ) {}

  /** Never fails the request, nor waits for whoever else holds the row. */
  async note(use: Use): Promise<void> {
    const { id, lastUsedAt } = use;
    const stale = subMinutes(this.clock.now(), NOTED_EVERY_MINUTES);
    if (lastUsedAt && lastUsedAt >= stale) return;
    // A page's first calls all wait for it. Otherwise its push would make what they read look stale.
    const noting =
      this.noting.get(id) ?? this.store(use, stale).finally(() => this.noting.delete(id));
    this.noting.set(id, noting);
    await noting;
  }

  private async store({ entity, id, memberId }: Use, stale: Date): Promise<void> {
    try {
      await this.unitOfWork.runAsSystem(async (tx) => {
        const isDue = sql`id = (SELECT id FROM ${tableOf(entity)}
          WHERE id = ${id} AND (last_used_at IS NULL OR last_used_at < ${stale}) FOR UPDATE SKIP LOCKED)`;
        const noted = await update(
          tx,
          entity,
          isDue,
          { last_used_at: tx.now },
          { returning: ['id'] },
        );
        if (noted.length > 0) tx.push(accountRefresh(memberId));
      });
    } catch (error) {
      this.logger.warn(`Cannot note a last use: ${String(error)}`);
    }
  }
}
