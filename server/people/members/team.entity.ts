import { Column, Entity } from 'typeorm';
import { RecordEntity } from '../../platform/database/record.entity';

@Entity('teams')
export class TeamEntity extends RecordEntity {
  @Column('text') name!: string;
  @Column('uuid', { nullable: true }) leader_id!: string | null;
}
