import { Column, Entity, PrimaryColumn } from 'typeorm';

/** Who replaces a leaver in the next copy of a completed repeating task. */
@Entity('repeat_successors')
export class RepeatSuccessorEntity {
  @PrimaryColumn('uuid') task_id!: string;
  @PrimaryColumn('uuid') member_id!: string;
  @Column('uuid') successor_id!: string;
}
