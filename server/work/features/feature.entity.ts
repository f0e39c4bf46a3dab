import { Column, Entity } from 'typeorm';
import { AuthoredEntity } from '../../platform/database/record.entity';
import type { Generated } from '../../platform/database/tables';

/** A trigger gives each new project its "General", in the studio's language. */
@Entity('features')
export class FeatureEntity extends AuthoredEntity {
  @Column('uuid') project_id!: string;
  @Column('text') name!: string;
  @Column('integer') level!: Generated<number>;
  @Column('boolean') is_general!: Generated<boolean>;
}
