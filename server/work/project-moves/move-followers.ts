import { Injectable } from '@nestjs/common';
import { DiscoveryService } from '@nestjs/core';
import type { Transaction } from '../../platform/unit-of-work/unit-of-work';

/** A later domain that stores a task's or a bug's project. Mark the provider with `@FollowsMoves()`, and it is found. */
export interface MoveFollower {
  follow(tx: Transaction, recordIds: string[], projectId: string): Promise<void>;
}

export const FollowsMoves = DiscoveryService.createDecorator<void>();

@Injectable()
export class MoveFollowers implements MoveFollower {
  constructor(private readonly discovery: DiscoveryService) {}

  async follow(tx: Transaction, recordIds: string[], projectId: string): Promise<void> {
    for (const { instance } of this.discovery.getProviders({ metadataKey: FollowsMoves.KEY }))
      await (instance as MoveFollower).follow(tx, recordIds, projectId);
  }
}
