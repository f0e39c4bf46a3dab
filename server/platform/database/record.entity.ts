import { Column, PrimaryColumn } from 'typeorm';
import { sql, type Sql } from './sql';

/** The columns of every record that people edit. */
export abstract class RecordEntity {
  @PrimaryColumn('uuid')
  id!: string;

  /** Rises with each change, so that a client can tell the newer of two copies. */
  @Column('integer')
  version!: number;

  @Column('timestamptz')
  created_at!: Date;

  @Column('timestamptz')
  updated_at!: Date;
}

/** What has an author is deleted softly. Records removed together share a `deletion_id`. */
export abstract class AuthoredEntity extends RecordEntity {
  @Column('uuid')
  created_by!: string;

  @Column('timestamptz', { nullable: true })
  deleted_at!: Date | null;

  @Column('uuid', { nullable: true })
  deletion_id!: string | null;
}

export interface Deletion {
  deleted_at: Date;
  deletion_id: string;
}

export function creationStamp(now: Date, id: string = crypto.randomUUID()): RecordEntity {
  return { id, version: 1, created_at: now, updated_at: now };
}

export const NEXT_VERSION = sql`version + 1`;

export function revisionStamp(now: Date): { updated_at: Date; version: Sql } {
  return { updated_at: now, version: NEXT_VERSION };
}

export function deletionStamp(now: Date): Deletion {
  return { deleted_at: now, deletion_id: crypto.randomUUID() };
}

/** A view as PostgreSQL gives it. The name of every instant ends in `_at`. */
export type WithDates<View> = {
  [Key in keyof View]: Key extends `${string}_at` ? Date | Extract<View[Key], null> : View[Key];
};

/** The columns that every new `AuthoredEntity` starts with. */
export function authorStamp(
  { now, actor }: { now: Date; actor: { id: string } },
  id?: string,
): RecordEntity & { created_by: string } {
  return { ...creationStamp(now, id), created_by: actor.id };
}
