import { Injectable } from '@nestjs/common';
import { DiscoveryService } from '@nestjs/core';
import type { EntityManager } from 'typeorm';
import { HOLDING_NOUNS, type HoldingNoun, wordsOfHolding } from '../../contract/holdings';
import { asList, type Words } from '../../contract/messages';
import { MEMBER_TYPES, type MemberType } from '../../contract/people';
import { LIST, Output } from '../../platform/http/fields/output-fields';
import type { Transaction } from '../../platform/unit-of-work/unit-of-work';
import type { Member } from './members.dto';

export class Holding {
  @Output.enum(HOLDING_NOUNS, { description: 'In the singular, and in English for every reader.' })
  noun!: HoldingNoun;
  @Output.integer() count!: number;
  @Output.enum(MEMBER_TYPES, {
    ...LIST,
    description: 'Who can take it over. Empty for what is dropped.',
  })
  holders!: MemberType[];
}

export interface Succession {
  leaver: Member;
  /** Without one, work and project roles are left unassigned. */
  successor?: Member;
}

/** One domain's part in someone's leaving. Mark the provider with `@HandsOver()`, and it is found. */
export interface HandOver {
  holdingsOf(manager: EntityManager, memberId: string): Promise<Holding[]>;
  run(tx: Transaction, succession: Succession): Promise<void>;
}

export const HandsOver = DiscoveryService.createDecorator<void>();

/** All domains' hand-overs as one, so that `people` needs to know none of them. */
@Injectable()
export class HandOvers implements HandOver {
  constructor(private readonly discovery: DiscoveryService) {}

  async holdingsOf(manager: EntityManager, memberId: string): Promise<Holding[]> {
    const holdings: Holding[] = [];
    for (const handOver of this.all())
      holdings.push(...(await handOver.holdingsOf(manager, memberId)));
    return holdings
      .filter(({ count }) => count > 0)
      .sort((a, b) => a.noun.localeCompare(b.noun, 'en'));
  }

  async run(tx: Transaction, succession: Succession): Promise<void> {
    for (const handOver of this.all()) await handOver.run(tx, succession);
  }

  /** In words, the member's holdings that this type of member cannot have. Nothing if there are none. */
  async forbiddenHoldings(
    manager: EntityManager,
    memberId: string,
    type: MemberType,
  ): Promise<Words | undefined> {
    const forbidden = (await this.holdingsOf(manager, memberId)).filter(
      ({ holders }) => holders.length > 0 && !holders.includes(type),
    );
    return forbidden.length > 0 ? asList(forbidden.map(wordsOfHolding), ', ') : undefined;
  }

  private all(): HandOver[] {
    return this.discovery
      .getProviders({ metadataKey: HandsOver.KEY })
      .map(({ instance }) => instance as HandOver);
  }
}
