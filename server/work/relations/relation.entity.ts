import { Column, Entity } from 'typeorm';
import { type RelationType } from '../../contract/relations';
import { RecordEntity } from '../../platform/database/record.entity';

/** Between two tasks or bugs, in any projects. */
@Entity('relations')
export class RelationEntity extends RecordEntity {
  @Column('uuid') created_by!: string;
  @Column('text') type!: RelationType;
  @Column('uuid') from_id!: string;
  @Column('uuid') to_id!: string;
  /** Lets a board find its blocked cards without visiting the others. */
  @Column('uuid') to_project_id!: string;
  /** Marking the duplicate cancelled it, so removing the mark reopens it. */
  @Column('boolean') has_cancelled!: boolean;
}
