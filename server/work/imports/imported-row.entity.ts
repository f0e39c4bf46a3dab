import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { Baseline } from './planning/merge';

/** Lets a later file find the record that a row became. `Identity` explains `key` and `proof`. */
@Entity('imported_rows')
export class ImportedRowEntity {
  @PrimaryColumn('uuid') project_id!: string;
  @PrimaryColumn('text') key!: string;
  @PrimaryColumn('uuid') record_id!: string;
  @Column('text') proof!: string;
  /** What the row called its parent, and the record that this meant. */
  @Column('text', { nullable: true }) parent_alias!: string | null;
  @Column('uuid', { nullable: true }) parent_id!: string | null;
  @Column('jsonb') baseline!: Baseline;
}
