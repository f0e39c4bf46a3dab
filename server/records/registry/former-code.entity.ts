import { Column, Entity, PrimaryColumn } from 'typeorm';

/** The code that a record had before it moved to another project. It still leads to the record. */
@Entity('former_codes')
export class FormerCodeEntity {
  @PrimaryColumn('uuid') project_id!: string;
  @PrimaryColumn('integer') number!: number;
  @Column('uuid') record_id!: string;
  @Column('timestamptz') moved_at!: Date;
  /** It had other Clients before, so Clients read nothing of its earlier history. */
  @Column('boolean') changed_clients!: boolean;
}

/** A prefix that a project's codes once had. They still work, so no other project can take it. */
@Entity('former_prefixes')
export class FormerPrefixEntity {
  @PrimaryColumn('text') prefix!: string;
  @Column('uuid') project_id!: string;
}
