import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { workerIdsOf } from '../../contract/projects';
import type { Member } from '../../people/members/members.dto';
import { type HandOver, HandsOver, type Succession } from '../../people/offboarding/hand-over';
import type { Holding } from '../../people/offboarding/offboarding.dto';
import { type Sql, sql } from '../../platform/database/sql';
import type { Work } from '../../platform/unit-of-work/unit-of-work';
import { ProjectAccess } from '../projects/project-access';
import { ProjectsService } from '../projects/projects.service';
import { lockProcess, reviseProcess, storeParticipants } from './process-rows';
import { processEvent } from './process.events';
import { PROCESSES, takesPart } from './process.presenter';
import type { Process } from './processes.dto';

const ownedOrJoinedBy = (memberId: string): Sql =>
  sql`p.status IS DISTINCT FROM 'CLOSE' AND (w.owner_id = ${memberId} OR ${takesPart(memberId)})`;

/** The successor owns the leaver's processes and takes their parts. One that is left with nobody stops. */
@HandsOver()
@Injectable()
export class ProcessHandOver implements HandOver {
  constructor(
    private readonly access: ProjectAccess,
    private readonly projects: ProjectsService,
  ) {}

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

  async run(work: Work, succession: Succession): Promise<void> {
    for (const { id } of await PROCESSES.where(
      work.manager,
      ownedOrJoinedBy(succession.leaver.id),
    )) {
      const process = await lockProcess(work, id);
      if (process) await this.handOver(work, process, succession);
    }
  }

  private async handOver(
    work: Work,
    before: Process,
    { leaver, successor }: Succession,
  ): Promise<void> {
    const { id, project_id } = before;
    if (successor && project_id) await this.join(work, project_id, successor);

    const isIn = before.participants.some(({ member_id }) => member_id === successor?.id);
    const participants = before.participants.flatMap((participant) => {
      if (participant.member_id !== leaver.id) return participant;
      return successor && !isIn ? { ...participant, member_id: successor.id } : [];
    });
    await storeParticipants(work, id, participants);
    await reviseProcess(work, id, {
      ...(successor && before.owner_id === leaver.id && { owner_id: successor.id }),
      ...(participants.length === 0 && { next_run_date: null }),
    });
    work.emit(
      processEvent('process.updated', { before, after: await PROCESSES.load(work.manager, id) }),
    );
  }

  private async join(work: Work, projectId: string, { id, permissions }: Member): Promise<void> {
    const project = await this.access.lock(work, projectId);
    if (workerIdsOf(project).includes(id)) return;
    const list = permissions.includes('Member') ? 'member_ids' : 'freelancer_ids';
    await this.projects.update(work, projectId, { [list]: [...project[list], id] });
  }
}
