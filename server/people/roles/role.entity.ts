import { Column, Entity } from 'typeorm';
import { RecordEntity } from '../../platform/database/record.entity';

@Entity('roles')
export class RoleEntity extends RecordEntity {
  @Column('text') name!: string;
  @Column('text') code!: string;
}
