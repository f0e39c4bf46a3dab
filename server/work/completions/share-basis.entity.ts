import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { Day } from '../../contract/dates';

/**
 * Where a member's share of a task or a bug is judged by something other than the record's own fields.
 * Without a row, the whole share is confirmed, and the record's deadline holds.
 */
@Entity('share_basis')
export class ShareBasisEntity {
  @PrimaryColumn('uuid') record_id!: string;
  @PrimaryColumn('uuid') member_id!: string;
  /** The record's hours that others have confirmed. Null until this member touches its estimate. */
  @Column('numeric', { nullable: true }) confirmed_estimate!: number | null;
  /** The part of the record, from 0 to 1, that they had before they changed its assignees. */
  @Column('numeric', { nullable: true }) confirmed_portion!: number | null;
  /** A share of this size was declined, and is not asked about again. */
  @Column('numeric', { nullable: true }) declined_hours!: number | null;
  /** A deadline that does not count for them, such as one that had passed when they were given the work. */
  @Column('date', { nullable: true }) waived_deadline!: Day | null;
  /** When they set the record's deadline. Null if someone else did, or has given them the work since. */
  @Column('date', { nullable: true }) dated_on!: Day | null;
  /** Nobody gave them the deadline, so they may move it. */
  @Column('boolean') has_own_deadline!: boolean;
  /** They made it repeat, so its copies start unconfirmed. */
  @Column('boolean') has_set_repeat!: boolean;
  /** They put it in the trash, or cancelled it, themselves. */
  @Column('boolean') has_deleted!: boolean;
}
