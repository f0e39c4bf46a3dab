import { Injectable } from '@nestjs/common';
import { update } from '../../platform/database/writes';
import type { Transaction } from '../../platform/unit-of-work/unit-of-work';
import { FollowsMoves, type MoveFollower } from '../../work/project-moves/move-followers';
import { ShareConfirmationEntity } from './confirmation.entity';

@FollowsMoves()
@Injectable()
export class ConfirmationMover implements MoveFollower {
  async follow(tx: Transaction, recordIds: string[], project_id: string): Promise<void> {
    await update(tx, ShareConfirmationEntity, { record_id: recordIds }, { project_id });
  }
}
