import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { sql } from '../../platform/database/sql';
import type { Transaction } from '../../platform/unit-of-work/unit-of-work';
import { idsOf, missingFrom } from '../../platform/utils/collections';
import { type HandOver, HandsOver, type Holding, type Succession } from '../members/hand-over';
import { TEAMS, TeamsService } from './teams.service';

/** The successor leads the leaver's teams, and the leaver is taken off every roster. */
@HandsOver()
@Injectable()
export class TeamHandOver implements HandOver {
  constructor(private readonly teams: TeamsService) {}

  async holdingsOf(manager: EntityManager, memberId: string): Promise<Holding[]> {
    const count = await TEAMS.count(manager, sql`t.leader_id = ${memberId}`);
    return [{ noun: 'team leadership', count, holders: ['Member'] }];
  }

  async run(tx: Transaction, { leaver, successor }: Succession): Promise<void> {
    for (const team of await TEAMS.loadAll(tx.manager, idsOf(leaver.teams))) {
      await this.teams.update(tx, team.id, {
        member_ids: missingFrom([leaver.id], team.member_ids),
        leader_id: team.leader_id === leaver.id ? (successor?.id ?? null) : undefined,
      });
    }
  }
}
