import { Column, Entity, PrimaryColumn } from 'typeorm';
import { type BillingMethod, type Currency } from '../../contract/billing';
import type { Day } from '../../contract/dates';
import { RoleRate } from './charges.dto';

/** How a project is billed from a date until its next terms. All of a project's have one currency. */
@Entity('billing_terms')
export class BillingTermsEntity {
  @PrimaryColumn('uuid') project_id!: string;
  @PrimaryColumn('date') effective_from!: Day;
  @Column('text') currency!: Currency;
  @Column('text') method!: BillingMethod;
  /** For an hour, for a credit, or the whole fee. */
  @Column('bigint') rate!: number;
  @Column('jsonb') role_rates!: RoleRate[];
  @Column('numeric', { nullable: true }) exchange_rate!: number | null;
}

@Entity('instalments')
export class InstalmentEntity {
  @PrimaryColumn('uuid') project_id!: string;
  @PrimaryColumn('date') effective_from!: Day;
  @PrimaryColumn('integer') ordinal!: number;
  @Column('text', { nullable: true }) name!: string | null;
  @Column('date') date!: Day;
  @Column('bigint') amount!: number;
  @Column('uuid', { nullable: true }) statement_id!: string | null;
}
