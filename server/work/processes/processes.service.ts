import { Injectable } from '@nestjs/common';
import type { Day } from '../../contract/dates';
import { msg } from '../../contract/messages';
import {
  canManageProcess,
  DEFAULT_SCHEDULE,
  isRescheduled,
  nextRunDate,
  PROCESS_MESSAGES,
  type ProcessSchedule,
  SCHEDULE_FIELDS,
  weeksBetweenRuns,
  whatIsMissing,
} from '../../contract/processes';
import type { ProjectScope } from '../../contract/projects';
import { assertActiveNonClients } from '../../people/members/active-members';
import { Clock } from '../../platform/clock/clock';
import { authorStamp } from '../../platform/database/record.entity';
import { softDelete, updateRecord } from '../../platform/database/rows';
import { insertOne } from '../../platform/database/writes';
import { forbidden, invalid, notFound } from '../../platform/errors/api-error';
import { assertExpected } from '../../platform/http/expected';
import type { Transaction } from '../../platform/unit-of-work/unit-of-work';
import {
  changedFields,
  definedIn,
  missingFrom,
  omit,
  pick,
  uniqueIds,
} from '../../platform/utils/collections';
import { unlessClosed } from '../../records/registry/project-records';
import { ProjectAccess } from '../projects/project-access';
import { assertContributors } from '../projects/project-rules';
import { lockProcess, storeParticipants, unconfirmOwnPart } from './process-rows';
import { ProcessEntity } from './process.entity';
import { processEvent } from './process.events';
import { processVisibleTo } from './process.policy';
import { PROCESSES } from './process.presenter';
import type { CreateProcess, ParticipantInput, Process, UpdateProcess } from './processes.dto';

interface Settings extends ProcessSchedule {
  name: string;
  project_id: string | null;
  participants: Required<ParticipantInput>[];
  is_running: boolean;
}

const BLANK: Settings = {
  ...DEFAULT_SCHEDULE,
  name: '',
  project_id: null,
  participants: [],
  is_running: false,
};

function settingsAfter(current: Settings, input: CreateProcess): Settings {
  const { name, participants, ...rest } = { ...current, ...definedIn({ ...input }) };
  return {
    ...pick(rest, [...SCHEDULE_FIELDS, 'project_id', 'is_running']),
    name: name ?? '',
    participants: participants.map(({ member_id, working_hours = null, deliver_label = null }) => ({
      member_id,
      working_hours,
      deliver_label,
    })),
  };
}

const columnsIn = (settings: Settings): Omit<Settings, 'participants' | 'is_running'> =>
  omit(settings, ['participants', 'is_running']);

const idsIn = ({ participants }: Settings): string[] =>
  participants.map(({ member_id }) => member_id);

@Injectable()
export class ProcessesService {
  constructor(
    private readonly access: ProjectAccess,
    private readonly clock: Clock,
  ) {}

  async create(tx: Transaction, input: CreateProcess): Promise<Process> {
    const { manager, actor } = tx;
    const settings = settingsAfter(BLANK, input);
    await this.assertValid(tx, settings, BLANK);

    const next_run_date = await this.nextRunOf(tx, settings, null);
    const row = { ...columnsIn(settings), ...authorStamp(tx), owner_id: actor.id, next_run_date };
    await insertOne(tx, ProcessEntity, row);
    await storeParticipants(tx, row.id, settings.participants);

    const after = await PROCESSES.load(manager, row.id);
    tx.emit(processEvent('process.created', { after }));
    return after;
  }

  async lock(tx: Transaction, id: string): Promise<{ process: Process; project?: ProjectScope }> {
    const process = await lockProcess(tx, id, processVisibleTo(tx.actor));
    if (!process) throw notFound(msg('Working process'));
    const project = process.project_id ? await this.access.lock(tx, process.project_id) : undefined;
    if (!canManageProcess(tx.actor, process, project)) throw forbidden(PROCESS_MESSAGES.notManager);
    return { process, project: project && unlessClosed(project) };
  }

  async update(tx: Transaction, id: string, input: UpdateProcess): Promise<Process> {
    const { process: before } = await this.lock(tx, id);
    assertExpected(before, input);
    const current = settingsAfter(before, {});
    const settings = settingsAfter(current, input);
    const changed = changedFields(current, settings);
    if (changed.length === 0) return before;
    await this.assertValid(tx, settings, current);

    await updateRecord(tx, ProcessEntity, id, {
      ...columnsIn(settings),
      ...(isRescheduled(current, settings) && {
        next_run_date: await this.nextRunOf(tx, settings, before.previous_scheduled_date),
      }),
    });
    if (changed.includes('participants')) await storeParticipants(tx, id, settings.participants);
    const runsMore =
      !current.is_running ||
      weeksBetweenRuns(settings) < weeksBetweenRuns(current) ||
      changed.includes('day_of_week');
    if (settings.is_running && runsMore) await unconfirmOwnPart(tx, id);

    const after = await PROCESSES.load(tx.manager, id);
    tx.emit(processEvent('process.updated', { before, after }));
    return after;
  }

  async remove(tx: Transaction, id: string): Promise<void> {
    const { process: before } = await this.lock(tx, id);
    await softDelete(tx, ProcessEntity, { id });
    tx.emit(processEvent('process.deleted', { before }));
  }

  private async nextRunOf(
    { manager }: Transaction,
    settings: Settings,
    previous: Day | null,
  ): Promise<Day | null> {
    if (!settings.is_running) return null;
    return nextRunDate(settings, previous, await this.clock.today(manager));
  }

  private async assertValid(tx: Transaction, settings: Settings, current: Settings): Promise<void> {
    const field = 'participants';
    const ids = idsIn(settings);
    if (uniqueIds(ids).length < ids.length) throw invalid(field, PROCESS_MESSAGES.listedTwice);

    const staying = settings.project_id === current.project_id ? idsIn(current) : [];
    if (settings.project_id)
      assertContributors(
        await this.access.lockForWork(tx, settings.project_id),
        field,
        ids,
        staying,
      );
    await assertActiveNonClients(tx.manager, field, missingFrom(staying, ids));
    const [missing] = Object.entries(whatIsMissing(settings));
    if (settings.is_running && missing) throw invalid(...missing);
  }
}
