import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { Day } from '../../contract/dates';
import type { TermName, Terms } from '../../contract/terms';

/** One term's value, until its next change. Every term has a row at `FIRST_DAY`. */
@Entity('term_changes')
export class TermChangeEntity {
  @PrimaryColumn('text')
  term!: TermName;

  @PrimaryColumn('date')
  effective_from!: Day;

  @Column('jsonb')
  value!: Terms[TermName];
}
