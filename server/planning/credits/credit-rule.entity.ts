import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { Day } from '../../contract/dates';
import type { CreditSource } from '../../contract/planning';

/** What uses a project's credits from a week on. Before its first rule, allocated hours do. */
@Entity('credit_rules')
export class CreditRuleEntity {
  @PrimaryColumn('uuid') project_id!: string;
  @PrimaryColumn('date') effective_from!: Day;
  @Column('text') used_by!: CreditSource;
}
