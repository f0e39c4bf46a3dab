import { createHash } from 'node:crypto';
import type { EntityManager } from 'typeorm';
import { queryValue, sql } from '../database/sql';

/** Tells a studio from every other one, and from its own copies. Also the injection token. */
export class StudioIdentity {
  private constructor(readonly id: string) {}

  /**
   * A restore makes a new epoch. A copy by `pg_dump` or `TEMPLATE` keeps it, but is another database.
   * A replica has all three parts, so the identity survives a failover; `marks.ts` tells a copy of the disk.
   */
  static async load(manager: EntityManager): Promise<StudioIdentity> {
    const parts = await queryValue<string>(
      manager,
      sql`SELECT concat_ws(' ', studio.epoch, cluster.system_identifier, database.oid)
          FROM studio, pg_control_system() cluster, pg_database database
          WHERE database.datname = current_database()`,
    );
    return new StudioIdentity(createHash('sha256').update(parts).digest('hex').slice(0, 16));
  }
}
