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
  /** As it left. The project's closed weeks still list it, and must not show what it is called elsewhere. */
  @Column('text') name!: string;
  @Column('numeric', { nullable: true }) estimate_hour!: number | null;
  /** What the move hid from the new project's Clients. Both are put back if it returns. */
  @Column('uuid', { array: true }) hidden_comment_ids!: string[];
  @Column('uuid', { nullable: true }) hidden_reporter_id!: string | null;
}

/** A prefix that a project's codes once had. They still work, so no other project can take it. */
@Entity('former_prefixes')
export class FormerPrefixEntity {
  @PrimaryColumn('text') prefix!: string;
  @Column('uuid') project_id!: string;
}
