import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { LIMITS } from '../../contract/limits';
import {
  type HandOver,
  HandsOver,
  type Holding,
  type Succession,
} from '../../people/members/hand-over';
import { updateRecord } from '../../platform/database/rows';
import { type Sql, sql } from '../../platform/database/sql';
import type { Transaction } from '../../platform/unit-of-work/unit-of-work';
import { ProjectsService } from '../projects/projects.service';
import { lockProcess, storeParticipants } from './process-rows';
import { ProcessEntity } from './process.entity';
import { processEvent } from './process.events';
import { takesPart } from './process.policy';
import { PROCESSES } from './process.presenter';
import type { Participant, ParticipantInput, Process } from './processes.dto';

const ownedOrJoinedBy = (memberId: string): Sql =>
  sql`p.status IS DISTINCT FROM 'CLOSE' AND (w.owner_id = ${memberId} OR ${takesPart(memberId)})`;

/** The successor owns the leaver's processes and takes their parts. One that is left with nobody stops. */
@HandsOver()
@Injectable()
export class ProcessHandOver implements HandOver {
  constructor(private readonly projects: ProjectsService) {}

  async holdingsOf(manager: EntityManager, memberId: string): Promise<Holding[]> {
    const held = await PROCESSES.where(manager, ownedOrJoinedBy(memberId));
    const parts = held
      .flatMap(({ participants }) => participants)
      .filter(({ member_id }) => member_id === memberId);
    const owned = held.filter(({ owner_id }) => owner_id === memberId);
    return [
      { noun: 'process role', count: parts.length, holders: ['Member', 'Freelancer'] },
      { noun: 'process ownership', count: owned.length, holders: ['Member'] },
    ];
  }

  async run(tx: Transaction, succession: Succession): Promise<void> {
    for (const { id } of await PROCESSES.where(tx.manager, ownedOrJoinedBy(succession.leaver.id))) {
      const process = await lockProcess(tx, id);
      if (process) await this.handOver(tx, process, succession);
    }
  }

  private async handOver(
    tx: Transaction,
    before: Process,
    { leaver, successor }: Succession,
  ): Promise<void> {
    const { id, project_id } = before;
    if (successor && project_id) await this.projects.addContributor(tx, project_id, successor);

    const participants = withPartPassedOn(before.participants, leaver.id, successor?.id);
    await storeParticipants(tx, id, participants);
    await updateRecord(tx, ProcessEntity, id, {
      ...(successor && before.owner_id === leaver.id && { owner_id: successor.id }),
      ...(participants.length === 0 && { next_run_date: null }),
    });
    tx.emit(
      processEvent('process.updated', { before, after: await PROCESSES.load(tx.manager, id) }),
    );
  }
}

/** Someone has one part in a process, so a successor who has one already gets the two as one. */
function withPartPassedOn(
  participants: Participant[],
  leaverId: string,
  successorId?: string,
): ParticipantInput[] {
  const partOf = (id?: string): Participant | undefined =>
    participants.find(({ member_id }) => member_id === id);
  const [left, own] = [partOf(leaverId), partOf(successorId)];
  const others = participants.filter((part) => part !== left);
  if (!left || !successorId) return others;
  if (!own)
    return participants.with(participants.indexOf(left), { ...left, member_id: successorId });

  const hours = (own.working_hours ?? 0) + (left.working_hours ?? 0);
  return others.with(others.indexOf(own), {
    ...own,
    working_hours: Math.min(hours, LIMITS.estimateHours) || null,
    deliver_label: own.deliver_label ?? left.deliver_label,
  });
}
