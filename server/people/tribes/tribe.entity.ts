import { Column, Entity } from 'typeorm';
import type { TribeTier } from '../../contract/people';
import { RecordEntity } from '../../platform/database/record.entity';

@Entity('tribes')
export class TribeEntity extends RecordEntity {
  @Column('text') name!: string;
  @Column('text') slug!: string;
  @Column('text') tier!: TribeTier;
}
