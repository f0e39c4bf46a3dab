import { Column, Entity, PrimaryColumn } from 'typeorm';

@Entity('repeat_successors')
export class RepeatSuccessorEntity {
  @PrimaryColumn('uuid') task_id!: string;
  @PrimaryColumn('uuid') member_id!: string;
  @Column('uuid') successor_id!: string;
}
