import { Column, Entity, PrimaryColumn } from 'typeorm';
import { RecordEntity } from '../../platform/database/record.entity';
import { WorkListing } from '../work-items/work-items.dto';

@Entity('saved_views')
export class ViewEntity extends RecordEntity {
  @Column('uuid') created_by!: string;
  /** The project that it is shared with. */
  @Column('uuid', { nullable: true }) project_id!: string | null;
  @Column('text') name!: string;
  @Column('jsonb') query!: WorkListing;
}

/** A view or a project in a member's sidebar. */
@Entity('pins')
export class PinEntity {
  @PrimaryColumn('uuid') member_id!: string;
  @PrimaryColumn('uuid') target_id!: string;
  @Column('timestamptz') created_at!: Date;
}
