import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { memberTypeOf, SYSTEM_ROLE_LABELS } from '../../contract/people';
import { invalid } from '../../platform/errors/api-error';
import type { Transaction } from '../../platform/unit-of-work/unit-of-work';
import { assertDefined } from '../../platform/utils/collections';
import { assertActiveNonClients } from '../members/active-members';
import { HandOvers, type Holding } from '../members/hand-over';
import { MemberUpdater } from '../members/member-updater';
import { memberOffboarded } from '../members/member.events';
import { MEMBER_ERRORS } from '../members/member.messages';
import type { Member } from '../members/members.dto';
import { MembersReader } from '../members/members.reader';
import type { Profile } from '../members/profile.dto';
import type { OffboardMember } from './offboarding.dto';

/** Deactivates someone, if that is not done yet, and passes on what they hold: all or nothing. */
@Injectable()
export class OffboardingService {
  constructor(
    private readonly manager: EntityManager,
    private readonly reader: MembersReader,
    private readonly updater: MemberUpdater,
    private readonly handOvers: HandOvers,
  ) {}

  async preview(id: string): Promise<Holding[]> {
    await this.reader.load(this.manager, id);
    return this.handOvers.holdingsOf(this.manager, id);
  }

  async run(
    tx: Transaction,
    id: string,
    { successor_id, last_day }: OffboardMember,
  ): Promise<Profile> {
    const { manager } = tx;
    const leaver = await this.updater.update(tx, id, { status: 'Inactive', last_day });
    const successor = successor_id
      ? await this.successorOf(manager, leaver, successor_id)
      : undefined;
    const holdings = await this.handOvers.holdingsOf(manager, id);
    await this.handOvers.run(tx, { leaver, successor });
    tx.emit(memberOffboarded(leaver, successor, holdings));
    return { ...leaver, ...(await this.reader.load(manager, id)) };
  }

  private async successorOf(manager: EntityManager, leaver: Member, id: string): Promise<Member> {
    const field = 'successor_id';
    await assertActiveNonClients(manager, field, [id]);
    const successor = await this.reader.load(manager, id);
    const type = assertDefined(memberTypeOf(successor.permissions));
    const holdings = await this.handOvers.forbiddenHoldings(manager, leaver.id, type);
    if (holdings)
      throw invalid(
        field,
        MEMBER_ERRORS.unfitSuccessor({
          name: successor.name,
          type: SYSTEM_ROLE_LABELS[type],
          holdings,
        }),
      );
    return successor;
  }
}
