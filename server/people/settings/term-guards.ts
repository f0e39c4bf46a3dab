import { Injectable } from '@nestjs/common';
import { DiscoveryService } from '@nestjs/core';
import type { Transaction } from '../../platform/unit-of-work/unit-of-work';

/** A later domain whose frozen figures rest on a term. Mark the provider with `@GuardsTerms()`, and it is found. */
export interface TermGuard {
  /** Called once the new terms are stored. Throws if they move what is frozen. */
  assertKept(tx: Transaction): Promise<void>;
}

export const GuardsTerms = DiscoveryService.createDecorator<void>();

@Injectable()
export class TermGuards implements TermGuard {
  constructor(private readonly discovery: DiscoveryService) {}

  async assertKept(tx: Transaction): Promise<void> {
    for (const { instance } of this.discovery.getProviders({ metadataKey: GuardsTerms.KEY }))
      await (instance as TermGuard).assertKept(tx);
  }
}
